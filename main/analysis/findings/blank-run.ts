import { blankRuns } from '../markers';
import { inAnswer, spansOf } from './rule';
import type { Check } from './rule';

export const blankRun: Check = (turn) => {
  const spans = spansOf(turn.answer, blankRuns);
  if (spans.length === 0) return null;
  return {
    code: 'blank-run',
    severity: 'minor',
    basis: 'observed',
    message: 'The answer has a run of blank lines.',
    ...inAnswer(turn, spans),
    owner: 'platform',
    nextStep: 'No action is needed: newer releases of ChatQnA collapse them.',
  };
};
