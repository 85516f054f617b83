import { definePhrases } from '#contract/phrase';
import { inSignals, type Rule } from './rule';

const says = definePhrases('frame-undecodable', {
  label: 'Unreadable frame',
  message:
    '{count, plural, one {# frame} other {# frames}} could not be read, so text may be missing.',
  nextStep: 'Look at the raw frames, and escalate this session to the platform team.',
});

export const frameUndecodable: Rule = {
  code: 'frame-undecodable',
  severity: 'warning',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const place = inSignals(turn, (frame) => frame.kind === 'undecodable');
    if (place.frames.length === 0) return null;
    return {
      message: says.message({ count: place.frames.length }),
      ...place,
      nextStep: says.nextStep,
    };
  },
};
