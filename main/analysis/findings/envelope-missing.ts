import type { Envelope } from '#contract/envelope';
import { objectOf, parseJson } from '../../protocol/json-value';
import { inEnvelope } from './rule';
import type { Check } from './rule';

/** The newest backend marks the envelope that it makes up with `abstained: null`. */
export const isStandIn = ({ sources, json }: Envelope) =>
  sources.length === 0 && objectOf(parseJson(json)).abstained === null;

export const envelopeMissing: Check = (turn) => {
  if (turn.outcome !== 'complete' || turn.product === 'opea') return null;
  const expected =
    turn.product === 'genie' || turn.route === 'backend' || turn.dialect === 'backend';
  if (turn.envelope ? !isStandIn(turn.envelope) : !expected) return null;
  const message = turn.envelope
    ? 'ChatQnA seems to have sent no envelope, and the backend filled in an empty one.'
    : 'No envelope came, so the citizen saw no sources or confidence.';
  return {
    code: 'envelope-missing',
    severity: 'warning',
    basis: 'suspected',
    message,
    ...inEnvelope(turn),
    owner: 'platform',
    nextStep:
      'ChatQnA may have ended early. Re-run it; if the envelope is missing again, tell the platform team.',
  };
};
