import { definePhrases } from '#contract/phrase';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('grounded-mismatch', {
  label: 'Badge contradicts sources',
  listsNone: 'The envelope says that the answer had sources, but lists none.',
  listsSome: 'The envelope says that the answer had no sources, but lists some.',
  nextStep:
    'The citizen’s badge and citations disagree. Escalate this session to the platform team.',
});

export const groundedMismatch: Rule = {
  code: 'grounded-mismatch',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    if (turn.envelope?.grounded === undefined) return null;
    const { grounded, sources } = turn.envelope;
    if (grounded === sources.length > 0) return null;
    return {
      message: grounded ? says.listsNone : says.listsSome,
      ...inEnvelope(turn),
      nextStep: says.nextStep,
    };
  },
};
