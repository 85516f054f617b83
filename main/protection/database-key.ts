import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { Keychain } from '../auth/keychain';
import { withProcessLock } from '../auth/process-lock';

const says = definePhrases('databaseKey', {
  malformed: 'GENIE_CONSOLE_KEY is not 64 hex digits.',
  correct: 'Set it to the recovery key, or unset it to use the keychain.',
  notKept: 'The system keychain did not keep the key, so nothing was encrypted.',
  unlock: 'Unlock the keychain, or set GENIE_CONSOLE_KEY to 64 hex digits of your own.',
});

export interface KeyPlaces {
  dataFolder: string;
  keychain: Keychain;
  /** The value of `GENIE_CONSOLE_KEY`, which stands in for the keychain. */
  givenKey: string | undefined;
}

const entry = 'database-key';

/** In groups, as a person writes it down. */
export const recoveryKeyOf = (key: string) => key.replace(/(.{4})(?=.)/g, '$1-');

export function readKey(text: string): string | null {
  const key = text.replace(/[\s-]/g, '').toLowerCase();
  return /^[0-9a-f]{64}$/.test(key) ? key : null;
}

export const keyGivenIn = ({ givenKey }: KeyPlaces) =>
  givenKey ? (readKey(givenKey) ?? refuse('key-malformed', says.malformed, says.correct)) : null;

export const findKey = async (places: KeyPlaces) =>
  keyGivenIn(places) ?? (await places.keychain.get(entry));

export async function keepKey({ keychain }: KeyPlaces, key: string): Promise<void> {
  await keychain.set(entry, key);
  if ((await keychain.get(entry)) !== key) refuse('no-keychain', says.notKept, says.unlock);
}

/** Only for a folder in which nothing is encrypted yet. A keychain that fails to answer refuses. */
export const findOrMakeKey = (places: KeyPlaces) =>
  withProcessLock(join(places.dataFolder, 'locks', entry), async () => {
    const found = await findKey(places);
    if (found !== null) return found;
    const key = randomBytes(32).toString('hex');
    await keepKey(places, key);
    return key;
  });
