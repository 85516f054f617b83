import { problemOf } from '#contract/problem';
import { consentNeeded, type SavedTurn, type SessionHeader } from '#contract/session';
import { word } from '#contract/word';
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

/** Makes a call, and again with consent if main needs that and the user gives it. Null if they do not. */
export async function withConsent<Value>(
  targets: readonly { name: string }[],
  send: (consented: boolean) => Promise<Value>,
): Promise<Value | null> {
  try {
    return await send(false);
  } catch (error) {
    const { code, message } = problemOf(error);
    if (code !== consentNeeded) throw error;
    const title = `Send a citizen’s conversation to ${targets.map(({ name }) => name).join(' and ')}?`;
    return (await confirm({ title, text: word(message), action: 'Send' })) ? send(true) : null;
  }
}
