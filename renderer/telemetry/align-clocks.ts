import type { Trace } from '#contract/telemetry';
import type { Turn } from '#contract/turn';

export type Alignment =
  /** The turn has no times, so the trace stands alone. */
  | { by: 'nothing'; shiftMs: 0 }
  /** The servers' timestamps fit what the console saw. */
  | { by: 'clocks'; shiftMs: number; withinMs: number }
  /** They do not, so the span that received the request is drawn at the moment of sending. */
  | { by: 'request'; shiftMs: number; withinMs: number; serverAheadMs: number };

/** Both clocks count whole milliseconds. */
const roundingMs = 2;

/**
 * How to move spans onto the stream's clock, on which the request left at 0. All that is certain is
 * that the server began after that, and before its reply came: `withinMs` is that interval.
 */
export function alignClocks(
  trace: Trace,
  { startedAt, timing, request }: Pick<Turn, 'startedAt' | 'timing' | 'request'>,
): Alignment {
  if (startedAt === null || !timing) return { by: 'nothing', shiftMs: 0 };
  const ourSpanId = request?.headers.traceparent?.split('-')[2];
  // After a 401 the request is sent again, and the stream's clock starts anew: so the last one.
  const receiving = trace.spans.findLast(({ parentId }) => parentId === ourSpanId);
  // A service further in may begin after the backend has sent its headers, but not after the text.
  const withinMs = (receiving && timing.headersMs) ?? timing.firstTextMs ?? timing.totalMs;

  const anchorMs = receiving?.startMs ?? 0;
  const shiftMs = trace.startedAt - startedAt;
  const beganAtMs = shiftMs + anchorMs;
  return beganAtMs >= -roundingMs && beganAtMs <= withinMs + roundingMs
    ? { by: 'clocks', shiftMs, withinMs }
    : { by: 'request', shiftMs: -anchorMs, withinMs, serverAheadMs: beganAtMs };
}
