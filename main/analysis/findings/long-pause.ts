import { seconds } from '../phrases';
import type { Check } from './rule';

const longAfterMs = 5000;

export const longPause: Check = (turn) => {
  const gap = turn.timing?.longestGap;
  if (!gap || gap.ms <= longAfterMs) return null;
  return {
    code: 'long-pause',
    severity: 'warning',
    basis: 'observed',
    message: `The answer paused for ${seconds(gap.ms)} partway through.`,
    frames: [gap.frame],
    spans: [],
    owner: 'platform',
    nextStep:
      'The model server may be overloaded. Re-run it; if it pauses again, tell the platform team.',
  };
};
