import { budgetWindowMs } from '#contract/batch';
import { longestWindowMs, type Limit } from './budgets';

type Headers = Partial<Record<string, string>>;

const defaultRetryAfterMs = 60_000;

/** A date is read against the server's own clock, since ours may be minutes off. */
export function retryAfterMs(headers: Headers): number {
  const { date = '', 'retry-after': wait = headers['ratelimit-reset'] ?? '' } = headers;
  const ms = /[a-z]/i.test(wait)
    ? Date.parse(wait) - (Date.parse(date) || Date.now())
    : parseFloat(wait) * 1000;
  return Number.isNaN(ms) ? defaultRetryAfterMs : Math.ceil(Math.min(ms, longestWindowMs));
}

/** The document repository's own limit, where a reply from the files route names one. */
export function filesLimitIn(headers: Headers): Limit | null {
  const { 'ratelimit-policy': policy = '', 'ratelimit-limit': plain = '' } = headers;
  // Kong sends `RateLimit-Limit` too, but no policy, and repeats its number under a name of its own.
  const isKongs = ['second', 'minute', 'hour'].some(
    (unit) => headers[`x-ratelimit-limit-${unit}`] === plain,
  );
  const calls = parseInt(/(?:^|;\s*q=)(\d+)/.exec(policy)?.[1] ?? (isKongs ? '' : plain));
  if (!(calls > 0 && Number.isSafeInteger(calls))) return null;
  const windowMs = Number(/\bw=(\d{1,9})/.exec(policy)?.[1]) * 1000 || budgetWindowMs;
  // The ledger remembers an hour, so a longer window is spread evenly.
  const share = Math.min(1, longestWindowMs / windowMs);
  return { calls: Math.ceil(calls * share), windowMs: Math.min(windowMs, longestWindowMs) };
}
