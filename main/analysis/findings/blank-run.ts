import { definePhrases } from '#contract/phrase';
import { blankRuns } from '../markers';
import { inAnswer, spansOf, type Rule } from './rule';

const says = definePhrases('blank-run', {
  label: 'Blank lines',
  message: 'The answer has a run of blank lines.',
  nextStep: 'No action is needed: newer releases of ChatQnA collapse them.',
});

export const blankRun: Rule = {
  code: 'blank-run',
  severity: 'minor',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const spans = spansOf(turn.answer, blankRuns);
    if (spans.length === 0) return null;
    return {
      message: says.message,
      ...inAnswer(turn, spans),
      nextStep: says.nextStep,
    };
  },
};
