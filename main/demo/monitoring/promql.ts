import type { ChatSample } from './telemetry';

const windowSeconds = 300;
const bucketBounds = [0, 0.05, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 10, 30];

const quantileQuery =
  /^histogram_quantile\((0?\.\d+),sumby\(le\)\(rate\(genie_ai_chat_rag_latency_seconds_bucket\[5m]\)\)\)$/;
const rateQuery =
  /^sum\(rate\(\{__name__=~"genie_ai_chat_request_total\|chat_requests_total"(?:,(error|abstained)="true")?}\[5m]\)\)$/;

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
  (samples: ChatSample[], reduce: (recent: ChatSample[]) => number): Series =>
  (time) => {
    const past = samples.filter(({ at }) => at <= time);
    if (past.length === 0) return undefined;
    return reduce(past.filter(({ at }) => at > time - windowSeconds));
  };

/** Knows only the queries that the console sends, and gives undefined for any other. */
export function evaluate(query: string, chats: ChatSample[]): Series | undefined {
  const compact = query.replace(/\s/g, '');
  const quantile = quantileQuery.exec(compact)?.[1];
  if (quantile) return overWindow(chats, (recent) => histogramQuantile(Number(quantile), recent));

  const rate = rateQuery.exec(compact);
  if (!rate) return undefined;
  const label = rate[1] as 'error' | 'abstained' | undefined;
  const counted = chats.filter((chat) => !label || chat[label]);
  return overWindow(counted, (recent) => recent.length / windowSeconds);
}
