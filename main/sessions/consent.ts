import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { consentNeeded, type Session } from '#contract/session';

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

interface Target {
  id: string;
  name: string;
}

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

/** A session's turns as they would go to `target`. A copy may go back to where it came from. */
export const outgoingTurns = (
  { fromCitizen, origin, turns }: Session,
  target: Pick<Target, 'id'>,
): Outgoing[] =>
  origin?.deploymentId === target.id
    ? []
    : turns.map(({ deploymentId }) => ({ fromCitizen, deploymentId }));
