import { problemOf } from '#contract/problem';
import { consentNeeded } from '#contract/session';
import { word } from '#contract/word';
import { confirm } from '../ui/confirm';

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
