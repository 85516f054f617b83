import { quantity } from '#contract/format';
import { definePhrases } from '#contract/phrase';
import { type Rule } from './rule';

const says = definePhrases('slow-start', {
  label: 'Slow start',
  message: 'The first text came only after {time}.',
  nextStep:
    'The search, the reranker or the model’s queue was slow. Open Health, or the trace, to see which.',
});

const slowAfterMs = 8000;

export const slowStart: Rule = {
  code: 'slow-start',
  severity: 'warning',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    const waited = turn.timing?.firstTextMs ?? 0;
    // A reply that is not streamed has no start apart from its end.
    if (waited <= slowAfterMs || turn.dialect === 'json') return null;
    return {
      message: says.message({ time: quantity('seconds', waited, 1) }),
      frames: [turn.frames.findIndex(({ text }) => text !== '')],
      spans: [],
      nextStep: says.nextStep,
    };
  },
};
