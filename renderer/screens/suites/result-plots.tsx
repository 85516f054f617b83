import { memo } from 'react';
import type { QuestionResult } from '#contract/suite-run';
import { score, seconds } from '#contract/format';
import { t } from '../../ui/labels';
import { Plot, type PlotSeries } from '../../ui/plot';

interface ResultPlotsProps {
  results: QuestionResult[];
  /** What the run is held against. */
  before: string;
}

export const ResultPlots = memo(function ResultPlots({ results, before }: ResultPlotsProps) {
  const inOrder = results.toSorted((a, b) => a.number - b.number);
  const x = {
    label: t('Question'),
    values: inOrder.map(({ number }) => number),
    format: (number: number) => t('No. {number}', { number }),
  };

  function plot(title: string, figure: 'confidence' | 'firstTextMs', format: typeof score) {
    const series = (
      [
        {
          label: t('This run'),
          draw: 'points',
          values: inOrder.map((r) => r.turn?.[figure] ?? null),
        },
        { label: before, values: inOrder.map((r) => r.reference?.[figure] ?? null) },
      ] satisfies PlotSeries[]
    ).filter(({ values }) => values.some((value) => value !== null));
    return (
      series.length > 0 && <Plot title={title} x={x} series={series} format={format} height={120} />
    );
  }

  return (
    <div className="suite-columns">
      {plot(t('Confidence'), 'confidence', score)}
      {plot(t('Time to first text'), 'firstTextMs', seconds)}
    </div>
  );
});
