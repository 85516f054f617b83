import { seconds } from '../phrases';
import type { Check } from './rule';

const slowAfterMs = 8000;

export const slowStart: Check = (turn) => {
  const waited = turn.timing?.firstTextMs ?? 0;
  // A reply that is not streamed has no start apart from its end.
  if (waited <= slowAfterMs || turn.dialect === 'json') return null;
  return {
    code: 'slow-start',
    severity: 'warning',
    basis: 'observed',
    message: `The first text came only after ${seconds(waited)}.`,
    frames: [turn.frames.findIndex(({ text }) => text !== '')],
    spans: [],
    owner: 'platform',
    nextStep:
      'The search, the reranker or the model’s queue was slow. Open Health, or the trace, to see which.',
  };
};
