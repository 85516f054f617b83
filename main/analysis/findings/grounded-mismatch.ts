import { inEnvelope } from './rule';
import type { Check } from './rule';

export const groundedMismatch: Check = (turn) => {
  if (turn.envelope?.grounded === undefined) return null;
  const { grounded, sources } = turn.envelope;
  if (grounded === sources.length > 0) return null;
  const message = grounded
    ? 'The envelope says that the answer had sources, but lists none.'
    : 'The envelope says that the answer had no sources, but lists some.';
  return {
    code: 'grounded-mismatch',
    severity: 'fault',
    basis: 'observed',
    message,
    ...inEnvelope(turn),
    owner: 'platform',
    nextStep:
      'The citizen’s badge and citations disagree. Escalate this session to the platform team.',
  };
};
