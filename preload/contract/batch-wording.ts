import type { BatchEstimate, BatchWait } from './batch';
import { timeSpan } from './format';
import { definePhrases } from './phrase';
import { word } from './word';

const says = definePhrases('pacing', {
  noBudget: 'This deployment has no question budget.',
  fits: 'This fits the budget of {rate, plural, one {# question} other {# questions}} in 15 minutes.',
  takes:
    'Within the budget of {rate, plural, one {# question} other {# questions}} in 15 minutes, this takes at least {time}.',
  takesByFiles:
    'The document repository limits its calls, and citizens need most of them, so this takes at least {time}.',
  busy: 'Waiting for another batch on this deployment.',
  budget: 'Waiting {time} for the question budget.',
  'files-limit': 'Waiting {time}, to leave most of the document repository’s limit to citizens.',
  'gateway-limit': 'Waiting {time}, to leave most of the gateway’s limit to citizens.',
  'rate-limited': 'Waiting {time} as the server asked (429).',
});

export function describeEstimate({ rate, waitMs, byFilesLimit }: BatchEstimate): string {
  if (rate === null) return word(says.noBudget);
  if (waitMs <= 0) return word(says.fits({ rate }));
  const time = timeSpan(waitMs);
  return word(byFilesLimit ? says.takesByFiles({ time }) : says.takes({ rate, time }));
}

export const describeWait = ({ reason, until }: BatchWait, now = Date.now()) =>
  word(reason === 'busy' ? says.busy : says[reason]({ time: timeSpan(until - now) }));
