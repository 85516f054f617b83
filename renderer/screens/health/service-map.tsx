import { useMemo } from 'react';
import { isFailing, type ServiceReport } from '#contract/health';
import { word } from '#contract/word';
import { layOut, linksBetween, nodeSize } from './map-layout';
import { lookOf } from '../../health/states';
import { t } from '../../ui/labels';

interface MapProps {
  services: ServiceReport[];
  onOpen: (service: string) => void;
}

const isShown = ({ state, facts }: ServiceReport) =>
  state === 'down' || (facts.onMap && state !== 'disabled');

function detailOf({ state, latencyMs, brief }: ServiceReport): string | null {
  if (state === 'unknown') return null;
  if (brief) return word(brief);
  return latencyMs === null ? null : `${latencyMs} ms`;
}

/** The way of a question, with anything else that is down. */
export function ServiceMap({ services, onOpen }: MapProps) {
  const shown = services.filter(isShown);
  const names = shown.map(({ service }) => service);
  const shape = JSON.stringify([
    names,
    linksBetween(
      services.map(({ facts }) => facts),
      names,
    ),
  ]);
  const { width, height, corners, paths } = useMemo(
    () => layOut(...(JSON.parse(shape) as Parameters<typeof layOut>)),
    [shape],
  );
  const broken = new Map(
    shown.filter(({ state }) => isFailing(state)).map((each) => [each.service, lookOf(each).tone]),
  );
  if (shown.length === 0) return null;

  // In shares of the width, so that the map follows the window while its text keeps its size.
  const share = (pixels: number) => `${(pixels / width) * 100}%`;
  return (
    <section className="card service-map" aria-label={t('Dependency map')}>
      <div style={{ height, minWidth: width * 0.94, maxWidth: width * 1.3 }}>
        <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden>
          {paths.map(({ from, to, d }) => (
            <path key={`${from} ${to}`} d={d} data-tone={broken.get(to)} />
          ))}
        </svg>
        {shown.map((each) => {
          const { name, tone, Icon } = lookOf(each);
          const { left = 0, top } = corners.get(each.service) ?? {};
          return (
            <button
              key={each.service}
              type="button"
              data-tone={tone}
              title={word(each.evidence)}
              style={{
                left: share(left),
                top,
                width: share(nodeSize.width),
                height: nodeSize.height,
              }}
              onClick={() => onOpen(each.service)}
            >
              <strong className="truncate">{word(each.facts.label)}</strong>
              <small>
                <Icon aria-hidden />
                <span className="truncate">
                  {[name, detailOf(each)].filter(Boolean).join(' · ')}
                </span>
              </small>
            </button>
          );
        })}
      </div>
    </section>
  );
}
