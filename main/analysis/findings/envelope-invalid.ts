import { listed } from '../phrases';
import { inFrames } from './rule';
import type { Check } from './rule';

export const envelopeInvalid: Check = (turn) => {
  const place = inFrames(
    turn,
    ({ envelope }) => envelope !== undefined && envelope.defects.length > 0,
  );
  const defects = place.frames.flatMap((index) => turn.frames[index]?.envelope?.defects ?? []);
  if (defects.length === 0) return null;
  return {
    code: 'envelope-invalid',
    severity: 'fault',
    basis: 'observed',
    message: `The envelope is malformed: ${listed(defects)}.`,
    ...place,
    owner: 'platform',
    nextStep:
      'Escalate this session to the platform team. Scores outside 0 to 1 point to an uncalibrated reranker.',
  };
};
