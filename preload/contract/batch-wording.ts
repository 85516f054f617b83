import type { BatchEstimate, BatchWait } from './batch';
import { timeSpan } from './format';
import { counted } from './wording';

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
