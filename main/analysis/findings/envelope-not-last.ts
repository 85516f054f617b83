import { inFrames } from './rule';
import type { Check } from './rule';

export const envelopeNotLast: Check = (turn) => {
  const first = turn.frames.findIndex((frame) => frame.envelope);
  if (first < 0) return null;
  const place = inFrames(
    turn,
    ({ kind, text }, index) => index > first && text !== '' && kind !== 'translation',
  );
  if (place.frames.length === 0) return null;
  return {
    code: 'envelope-not-last',
    severity: 'warning',
    basis: 'observed',
    message: 'Answer text came after the envelope.',
    ...place,
    owner: 'platform',
    nextStep:
      'A client that stops at the envelope loses that text. Escalate this session to the platform team.',
  };
};
