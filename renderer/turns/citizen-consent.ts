import { problemOf } from '#contract/problem';
import { consentNeeded } from '#contract/session';
import { word } from '#contract/word';
import { confirm } from '../ui/confirm';
import { t } from '../ui/labels';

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
    const title = t('Send a citizen’s conversation to {names}?', {
      names: targets.map(({ name }) => name),
    });
    return (await confirm({ title, text: word(message), action: t('Send') })) ? send(true) : null;
  }
}
