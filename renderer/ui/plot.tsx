import { useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import UPlot from 'uplot';
import { t } from './labels';
import 'uplot/dist/uPlot.min.css';
import './plot.css';

export interface PlotSeries {
  label: string;
  /** One for each x; null leaves a gap. */
  values: (number | null)[];
  /** A line by default. */
  draw?: 'line' | 'points';
}

export interface PlotProps {
  title: string;
  /** Ascending. Times are epoch milliseconds. */
  x: { label: string; values: number[]; format: (value: number) => string; isTime?: boolean };
  /** Up to three, on one axis that starts at zero. */
  series: PlotSeries[];
  format: (value: number) => string;
  height?: number;
}

/** Series differ in their dashes as well as their colours. */
const dashes = [[], [6, 3], [2, 3]];

/** A chart whose figures can also be read as a table. It is heavy: import it from lazy code. */
export function Plot({ title, x, series, format, height = 150 }: PlotProps) {
  const titleId = useId();
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const [tableOpen, setTableOpen] = useState(false);
  const figure = useRef<HTMLElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const figureOf = (value: number | null | undefined) =>
    typeof value === 'number' ? format(value) : '–';
  const hasFigures = (index: number) => series.some(({ values }) => values[index] !== null);

  const draw = useEffectEvent((target: HTMLElement) => {
    // A canvas knows no CSS variables, so its colours are read off the elements that use them.
    const { color: text, borderColor: grid, fontFamily } = getComputedStyle(target);
    const keys = figure.current?.querySelectorAll('.plot-key') ?? [];
    const colours = Array.from(keys, (key) => getComputedStyle(key).color);
    const axis = (label: (value: number) => string): UPlot.Axis => ({
      stroke: text,
      font: `11px ${fontFamily}`,
      grid: { stroke: grid, width: 1 },
      ticks: { show: false },
      values: (_plot, ticks) => ticks.map((tick) => label(tick)),
    });
    const options: UPlot.Options = {
      width: target.clientWidth,
      height,
      ms: 1,
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false } },
      scales: {
        x: { time: x.isTime ?? false },
        y: { range: (_plot, _min, max) => [0, max * 1.1 || 1] },
      },
      axes: [
        {
          ...axis(x.format),
          size: 24,
          space: 70,
          ...(!x.isTime && x.values.every(Number.isInteger) && { incrs: wholeSteps }),
        },
        { ...axis(format), size: 58, space: 28 },
      ],
      series: [
        {},
        ...series.map(({ draw, values }, index): UPlot.Series => {
          const stroke = colours[index];
          if (draw === 'points') {
            return { stroke, paths: () => null, points: { show: true, size: 7, fill: stroke } };
          }
          const points = { show: false, fill: stroke, filter: () => lonePoints(values) };
          return { stroke, width: 1.5, dash: dashes[index], points };
        }),
      ],
      hooks: { setCursor: [({ cursor }) => setPointedAt(cursor.idx ?? null)] },
    };
    return new UPlot(options, [x.values, ...series.map(({ values }) => values)], target);
  });

  const content = JSON.stringify([x.values, series, height]);
  useEffect(() => {
    const target = surface.current;
    if (!target) return;
    let plot = draw(target);
    const resizing = new ResizeObserver(() =>
      plot.setSize({ width: target.clientWidth, height: plot.height }),
    );
    resizing.observe(target);
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    const redraw = () => {
      plot.destroy();
      plot = draw(target);
    };
    scheme.addEventListener('change', redraw);
    return () => {
      scheme.removeEventListener('change', redraw);
      resizing.disconnect();
      plot.destroy();
    };
  }, [content]);

  const shown = pointedAt ?? x.values.findLastIndex((_value, index) => hasFigures(index));
  const shownX = x.values[shown];
  return (
    <figure ref={figure} className="plot" aria-labelledby={titleId}>
      <figcaption>
        <strong id={titleId}>{title}</strong>
        <span className="muted">{shownX !== undefined && x.format(shownX)}</span>
      </figcaption>
      <ul className="plain-list row">
        {series.map(({ label, values, draw }, index) => (
          <li key={label}>
            <svg className="plot-key" viewBox="0 0 16 8" aria-hidden>
              {draw === 'points' ? (
                <circle cx="8" cy="4" r="2.5" />
              ) : (
                <path d="M0 4h16" strokeDasharray={dashes[index]?.join(' ')} />
              )}
            </svg>{' '}
            <span className="muted">{label}</span> {figureOf(values[shown])}
          </li>
        ))}
      </ul>
      <div ref={surface} className="plot-surface" style={{ height }} aria-hidden />
      <details onToggle={({ currentTarget }) => setTableOpen(currentTarget.open)}>
        <summary>{t('Figures')}</summary>
        {tableOpen && (
          <div className="plot-table" role="group" aria-labelledby={titleId} tabIndex={0}>
            <table className="table">
              <thead>
                <tr>
                  {[x, ...series].map(({ label }) => (
                    <th key={label}>{label}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {x.values.map(
                  (at, index) =>
                    hasFigures(index) && (
                      <tr key={index}>
                        <th scope="row">{x.format(at)}</th>
                        {series.map(({ label, values }) => (
                          <td key={label}>{figureOf(values[index])}</td>
                        ))}
                      </tr>
                    ),
                )}
              </tbody>
            </table>
          </div>
        )}
      </details>
    </figure>
  );
}

const wholeSteps = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);

/** A value between two gaps has no line to show it. */
const lonePoints = (values: PlotSeries['values']) =>
  values.flatMap((value, index) =>
    value !== null && (values[index - 1] ?? values[index + 1] ?? null) === null ? [index] : [],
  );
