import type { DeploymentEntry } from '#contract/deployment';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { consentNeeded, type SessionHeader } from '#contract/session';
import { wasAskedOf, type AskedTurn } from './own-deployment';

const says = definePhrases('consent', {
  elsewhere:
    '{count, plural, one {A citizen’s question} other {# questions of citizens}} did not come from {deployment}, and may hold personal data that {deployment} will store.',
  agree: 'Agree to send it there, or choose the deployment that it came from.',
});

/** A question about to be sent, with the deployment that has seen it already, if one is known. */
export interface Outgoing {
  fromCitizen: boolean;
  deploymentId: string | null;
}

type Target = Pick<DeploymentEntry, 'id' | 'name'>;

export const countNeedingConsent = (questions: readonly Outgoing[], target: Pick<Target, 'id'>) =>
  questions.filter(({ fromCitizen, deploymentId }) => fromCitizen && deploymentId !== target.id)
    .length;

/** A citizen's words go to a deployment other than their own only once a person has agreed. */
export function requireConsent(
  questions: readonly Outgoing[],
  target: Target,
  consented: boolean,
): void {
  const count = countNeedingConsent(questions, target);
  if (count > 0 && !consented) {
    refuse(consentNeeded, says.elsewhere({ count, deployment: target.name }), says.agree);
  }
}

/** The same for turns of a session. A copy may go back to where the original came from. */
export function requireConsentForTurns(
  { fromCitizen, origin }: Pick<SessionHeader, 'fromCitizen' | 'origin'>,
  turns: readonly AskedTurn[],
  target: Target & Pick<DeploymentEntry, 'address'>,
  consented: boolean,
): void {
  if (origin?.deploymentId === target.id) return;
  const unseen = turns.filter((turn) => !wasAskedOf(turn, target));
  const outgoing = unseen.map(({ deploymentId }) => ({ fromCitizen, deploymentId }));
  requireConsent(outgoing, target, consented);
}
