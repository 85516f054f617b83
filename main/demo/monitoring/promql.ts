import type { ChatSample } from './telemetry';

const bucketBounds = [0, 0.05, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 10, 30];

const quantileQuery =
  /^histogram_quantile\((0?\.\d+),sumby\(le\)\(increase\(genie_ai_chat_rag_latency_seconds_bucket\[(\d+)s]\)\)\)$/;
/** The demo has only the real counter, so what follows an `or` adds nothing. */
const countQuery =
  /^sum\(increase\(genie_ai_chat_request_total(?:\{(error|abstained)="true"})?\[(\d+)s]\)\)(?:or|$)/;

/** As Prometheus estimates it: by a straight line through the bucket that holds the rank. */
function histogramQuantile(quantile: number, samples: ChatSample[]): number {
  if (samples.length === 0) return NaN;
  const rank = quantile * samples.length;
  let below = { bound: 0, count: 0 };
  for (const bound of bucketBounds) {
    const count = samples.filter(({ seconds }) => seconds <= bound).length;
    if (count >= rank) {
      return below.bound + ((bound - below.bound) * (rank - below.count)) / (count - below.count);
    }
    below = { bound, count };
  }
  return below.bound;
}

/** The value at a time, or undefined before the series began. */
type Series = (time: number) => number | undefined;

const overWindow =
  (
    samples: ChatSample[],
    windowSeconds: number,
    reduce: (recent: ChatSample[]) => number,
  ): Series =>
  (time) => {
    const past = samples.filter(({ at }) => at <= time);
    if (past.length === 0) return undefined;
    return reduce(past.filter(({ at }) => at > time - windowSeconds));
  };

/** Knows only the queries that the console sends, and gives undefined for any other. */
export function evaluate(query: string, chats: ChatSample[]): Series | undefined {
  const compact = query.replace(/\s/g, '');
  const quantile = quantileQuery.exec(compact);
  if (quantile) {
    const rank = Number(quantile[1]);
    return overWindow(chats, Number(quantile[2]), (recent) => histogramQuantile(rank, recent));
  }

  const count = countQuery.exec(compact);
  if (!count) return undefined;
  const label = count[1] as 'error' | 'abstained' | undefined;
  const counted = chats.filter((chat) => !label || chat[label]);
  return overWindow(counted, Number(count[2]), (recent) => recent.length);
}
