import type { SavedTurn, SessionHeader } from '#contract/session';
import { confirm } from '../ui/confirm';

/** A citizen's words go to a deployment other than their own only if the operator agrees. */
export async function maySend(
  session: SessionHeader & { turns: readonly SavedTurn[] },
  deployment: { id: string; name: string },
): Promise<boolean> {
  if (!session.fromCitizen) return true;
  if (session.turns.every(({ deploymentId }) => deploymentId === deployment.id)) return true;
  return confirm({
    title: `Send a citizen’s conversation to ${deployment.name}?`,
    text: 'It did not come from this deployment, and may hold personal data that the deployment will store.',
    action: 'Send',
  });
}
