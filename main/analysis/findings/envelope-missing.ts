import type { Envelope } from '#contract/envelope';
import { definePhrases } from '#contract/phrase';
import { answerTraits } from '#contract/product';
import { objectOf, parseJson } from '../../protocol/json-value';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('envelope-missing', {
  label: 'No envelope',
  standIn: 'ChatQnA seems to have sent no envelope, and the backend filled in an empty one.',
  none: 'No envelope came, so the citizen saw no sources or confidence.',
  nextStep:
    'ChatQnA may have ended early. Re-run it; if the envelope is missing again, tell the platform team.',
});

/** The newest backend marks the envelope that it makes up with `abstained: null`. */
export const isStandIn = ({ sources, json }: Envelope) =>
  sources.length === 0 && objectOf(parseJson(json)).abstained === null;

export const envelopeMissing: Rule = {
  code: 'envelope-missing',
  severity: 'warning',
  basis: 'suspected',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const sendsOne = turn.product && answerTraits[turn.product].envelope;
    if (turn.outcome !== 'complete' || sendsOne === false) return null;
    // A record with no metadata does not show what the citizen was sent.
    if (turn.stored && !turn.envelope) return null;
    const expected = sendsOne || turn.route === 'backend' || turn.dialect === 'backend';
    if (turn.envelope ? !isStandIn(turn.envelope) : !expected) return null;
    return {
      message: turn.envelope ? says.standIn : says.none,
      ...inEnvelope(turn),
      nextStep: says.nextStep,
    };
  },
};
