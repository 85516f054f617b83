import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { Trace } from '#contract/telemetry';
import type { Turn } from '#contract/turn';
import { seconds } from '#contract/format';
import { StreamStrip } from '../turns/stream-strip';
import { Badge } from '../ui/badge';
import { Facts } from '../ui/facts';
import { t } from '../ui/labels';
import { alignClocks, type Alignment } from './align-clocks';
import { spanRows, type SpanRow } from './span-tree';

const deepestIndent = 8;

function duration(ms: number) {
  if (Math.abs(ms) < 999.5) return `${Math.round(ms) || 0} ms`;
  return Math.abs(ms) < 120_000
    ? seconds(ms)
    : t('{count, plural, one {# minute} other {# minutes}}', { count: Math.round(ms / 60_000) });
}

function explain(alignment: Alignment) {
  if (alignment.by === 'nothing') {
    return t('The turn has no times of its own, so these count from the first span.');
  }
  const within = duration(alignment.withinMs);
  if (alignment.by === 'clocks') {
    return t(
      'Times count from sending the request. The server’s clock agrees with this computer’s to within {within}.',
      { within },
    );
  }
  const { serverAheadMs } = alignment;
  const values = { difference: duration(Math.abs(serverAheadMs)), within };
  return serverAheadMs > 0
    ? t(
        'The server’s clock is about {difference} ahead, so its work is drawn from the moment the request was sent. It began up to {within} later.',
        values,
      )
    : t(
        'The server’s clock is about {difference} behind, so its work is drawn from the moment the request was sent. It began up to {within} later.',
        values,
      );
}

/** A trace's spans under the turn's stream, on one axis. */
export function Waterfall({ trace, turn }: { trace: Trace; turn: Turn }) {
  const alignment = alignClocks(trace, turn);
  const { shiftMs } = alignment;
  const timing = alignment.by === 'nothing' ? null : turn.timing;
  const fromMs = Math.min(0, ...trace.spans.map(({ startMs }) => startMs + shiftMs));
  const toMs = Math.max(
    timing?.totalMs ?? 0,
    ...trace.spans.map(({ startMs, durationMs }) => startMs + shiftMs + durationMs),
  );
  const position = (ms: number) => (ms - fromMs) / (toMs - fromMs || 1);
  const firstTextMs = timing?.firstTextMs ?? null;

  return (
    <div className="waterfall">
      <div>
        <div className="waterfall-axis muted">
          <span>{duration(fromMs)}</span>
          <span>{duration(toMs)}</span>
        </div>
        {timing && (
          <StreamStrip
            turn={turn}
            position={({ atMs }) => position(atMs ?? 0)}
            waitFrom={position(0)}
          />
        )}
        {firstTextMs !== null && <FirstTextLabel ms={firstTextMs} at={position(firstTextMs)} />}
      </div>
      <ol className="plain-list" aria-label={t('Spans')}>
        {spanRows(trace.spans).map((row, index) => (
          <SpanItem
            key={`${row.span.id} ${index}`}
            {...row}
            startMs={row.span.startMs + shiftMs}
            position={position}
            firstTextMs={firstTextMs}
          />
        ))}
      </ol>
      <p className="muted telemetry-note">{explain(alignment)}</p>
    </div>
  );
}

/** Stands on whichever side of its mark has room. */
const FirstTextLabel = ({ ms, at }: { ms: number; at: number }) => (
  <p
    className="first-text-label muted"
    data-side={at < 0.5 ? 'after' : 'before'}
    style={at < 0.5 ? { marginLeft: `${100 * at}%` } : { marginRight: `${100 - 100 * at}%` }}
  >
    {t('first text {time}', { time: seconds(ms) })}
  </p>
);

interface SpanItemProps extends SpanRow {
  /** On the stream's clock. */
  startMs: number;
  position: (ms: number) => number;
  firstTextMs: number | null;
}

function SpanItem({ span, depth, startMs, position, firstTextMs }: SpanItemProps) {
  const [open, setOpen] = useState(false);
  const share = (ms: number) => `${100 * position(ms)}%`;
  const width = `${100 * (position(startMs + span.durationMs) - position(startMs))}%`;
  return (
    <li aria-label={span.name} aria-level={depth + 1}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <span
            className="span-name truncate"
            title={span.name}
            style={{ paddingInlineStart: 8 * Math.min(depth, deepestIndent) }}
          >
            <ChevronRight aria-hidden />
            {span.name}
          </span>
          {span.failed && <Badge tone="fault">{t('Failed')}</Badge>}
          <span>{duration(span.durationMs)}</span>
          <span className="span-track" data-tone={span.failed ? 'fault' : 'accent'} aria-hidden>
            <span className="span-bar" style={{ left: share(startMs), width }} />
            {firstTextMs !== null && (
              <span className="span-first-text" style={{ left: share(firstTextMs) }} />
            )}
          </span>
        </summary>
        {open && (
          <div className="span-facts">
            <Facts of={{ [t('Service')]: span.service, [t('Start')]: duration(startMs) }} />
            <Facts of={span.attributes} />
          </div>
        )}
      </details>
    </li>
  );
}
