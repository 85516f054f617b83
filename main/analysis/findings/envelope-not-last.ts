import { definePhrases } from '#contract/phrase';
import { inSignals, type Rule } from './rule';

const says = definePhrases('envelope-not-last', {
  label: 'Text after envelope',
  message: 'Answer text came after the envelope.',
  nextStep:
    'A client that stops at the envelope loses that text. Escalate this session to the platform team.',
});

export const envelopeNotLast: Rule = {
  code: 'envelope-not-last',
  severity: 'warning',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const [first] = inSignals(turn, ({ envelope }) => envelope !== undefined).frames;
    if (first === undefined) return null;
    const frames = turn.frames
      .slice(first + 1)
      .flatMap(({ kind, text }, after) =>
        text !== '' && kind !== 'translation' ? first + 1 + after : [],
      );
    if (frames.length === 0) return null;
    return {
      message: says.message,
      frames,
      spans: [],
      nextStep: says.nextStep,
    };
  },
};
