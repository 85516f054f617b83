import { inFrames } from './rule';
import type { Check } from './rule';

export const envelopeDuplicate: Check = (turn) => {
  const place = inFrames(turn, (frame) => frame.envelope !== undefined);
  if (place.frames.length < 2) return null;
  return {
    code: 'envelope-duplicate',
    severity: 'warning',
    basis: 'observed',
    message: `The reply has ${place.frames.length} envelopes instead of one; the last is shown.`,
    ...place,
    owner: 'platform',
    nextStep:
      'Clients may differ in which sources they show. Escalate this session to the platform team.',
  };
};
