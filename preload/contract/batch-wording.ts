import type { BatchEstimate, BatchWait } from './batch';
import { counted } from './wording';

/** "40 s", "15 min", "2 h 30 min" or "11 days", rounded up. */
function timeSpan(ms: number): string {
  if (ms < 60_000) return `${Math.max(1, Math.ceil(ms / 1000))} s`;
  const minutes = Math.ceil(ms / 60_000);
  if (minutes < 60) return `${minutes} min`;
  if (minutes >= 48 * 60) return `${Math.ceil(minutes / (24 * 60))} days`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ''}`;
}

export function describeEstimate({ rate, waitMs }: BatchEstimate): string {
  if (rate === null) return 'This deployment has no question budget.';
  const budget = `the budget of ${counted(rate, 'question')} in 15 minutes`;
  return waitMs > 0
    ? `Within ${budget}, this takes at least ${timeSpan(waitMs)}.`
    : `This fits ${budget}.`;
}

export function describeWait({ reason, until }: BatchWait, now = Date.now()): string {
  if (reason === 'busy') return 'Waiting for another batch on this deployment.';
  const why = reason === 'budget' ? 'for the question budget' : 'as the server asked (429)';
  return `Waiting ${timeSpan(until - now)} ${why}.`;
}
