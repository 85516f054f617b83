import { definePhrases } from '#contract/phrase';
import { inFrames, type Rule } from './rule';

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
    const first = turn.frames.findIndex((frame) => frame.envelope);
    if (first < 0) return null;
    const place = inFrames(
      turn,
      ({ kind, text }, index) => index > first && text !== '' && kind !== 'translation',
    );
    if (place.frames.length === 0) return null;
    return {
      message: says.message,
      ...place,
      nextStep: says.nextStep,
    };
  },
};
