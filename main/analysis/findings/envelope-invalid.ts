import { definePhrases, firstFew } from '#contract/phrase';
import { inSignals, type Rule } from './rule';

const says = definePhrases('envelope-invalid', {
  label: 'Malformed envelope',
  message: 'The envelope is malformed: {defects}.',
  nextStep:
    'The backend and ChatQnA may be of different releases. Escalate this session to the platform team.',
});

export const envelopeInvalid: Rule = {
  code: 'envelope-invalid',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const place = inSignals(
      turn,
      ({ envelope }) => envelope !== undefined && envelope.defects.length > 0,
    );
    const defects = place.frames.flatMap((index) => turn.frames[index]?.envelope?.defects ?? []);
    if (defects.length === 0) return null;
    return {
      message: says.message({ defects: firstFew(defects) }),
      ...place,
      nextStep: says.nextStep,
    };
  },
};
