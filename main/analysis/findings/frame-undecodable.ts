import { counted } from '#contract/wording';
import { inFrames } from './rule';
import type { Check } from './rule';

export const frameUndecodable: Check = (turn) => {
  const place = inFrames(turn, (frame) => frame.kind === 'undecodable');
  if (place.frames.length === 0) return null;
  return {
    code: 'frame-undecodable',
    severity: 'warning',
    basis: 'observed',
    message: `${counted(place.frames.length, 'frame')} could not be read, so text may be missing.`,
    ...place,
    owner: 'platform',
    nextStep: 'Look at the raw frames, and escalate this session to the platform team.',
  };
};
