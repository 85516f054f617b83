import { quantity } from '#contract/format';
import { definePhrases } from '#contract/phrase';
import { type Rule } from './rule';

const says = definePhrases('long-pause', {
  label: 'Long pause',
  message: 'The answer paused for {time} partway through.',
  nextStep:
    'The model server may be overloaded. Re-run it; if it pauses again, tell the platform team.',
});

const longAfterMs = 5000;

export const longPause: Rule = {
  code: 'long-pause',
  severity: 'warning',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    const gap = turn.timing?.longestGap;
    if (!gap || gap.ms <= longAfterMs) return null;
    return {
      message: says.message({ time: quantity('seconds', gap.ms, 1) }),
      frames: [gap.frame],
      spans: [],
      nextStep: says.nextStep,
    };
  },
};
