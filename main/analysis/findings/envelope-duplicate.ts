import { definePhrases } from '#contract/phrase';
import { inSignals, type Rule } from './rule';

const says = definePhrases('envelope-duplicate', {
  label: 'Two envelopes',
  message: 'The reply has {count, number} envelopes instead of one; the last is shown.',
  nextStep:
    'Clients may differ in which sources they show. Escalate this session to the platform team.',
});

export const envelopeDuplicate: Rule = {
  code: 'envelope-duplicate',
  severity: 'warning',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const place = inSignals(turn, (frame) => frame.envelope !== undefined);
    if (place.frames.length < 2) return null;
    return {
      message: says.message({ count: place.frames.length }),
      ...place,
      nextStep: says.nextStep,
    };
  },
};
