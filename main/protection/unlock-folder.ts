import { join } from 'node:path';
import { definePhrases, sentences } from '#contract/phrase';
import { problemOf, refuse } from '#contract/problem';
import { encryptIndex } from '../documents/index/index-file';
import { contentOf, encryptFile, opensWith } from '../storage/encrypt-file';
import { fitsMark, isMarked, markEncrypted, type FolderAccess } from '../storage/encryption-mark';
import { findKey, findOrMakeKey, keyGivenIn, type KeyPlaces } from './database-key';

const says = definePhrases('unlock', {
  missing: 'The data folder is encrypted, and its key is not in the keychain.',
  unreachable: 'The data folder is encrypted, and its key cannot be read.',
  wrongGiven: 'GENIE_CONSOLE_KEY is not the key of this data folder.',
  wrongKept: 'The key in the keychain is not the key of this data folder.',
  unchanged: 'Nothing was changed.',
  recover: 'Enter the recovery key in Settings, or set GENIE_CONSOLE_KEY to it.',
  correct: 'Set it to the recovery key, or unset it to use the keychain.',
});

function refuseWrongKey(places: KeyPlaces): never {
  const [message, nextStep] = places.givenKey
    ? [says.wrongGiven, says.correct]
    : [says.wrongKept, says.recover];
  refuse('key-wrong', sentences(message, says.unchanged), nextStep);
}

async function keyOfEncrypted(places: KeyPlaces, fits: (key: string) => boolean) {
  const key = await findKey(places).catch((error: unknown) => {
    const { message, nextStep } = problemOf(error);
    refuse('key-missing', sentences(says.unreachable, message), sentences(nextStep, says.recover));
  });
  if (key === null) refuse('key-missing', sentences(says.missing, says.unchanged), says.recover);
  return fits(key) ? key : refuseWrongKey(places);
}

/** Null where the folder is plain, and is to stay so. */
async function keyToUse(places: KeyPlaces, sessions: string, mustEncrypt: boolean) {
  const { dataFolder } = places;
  const given = keyGivenIn(places);
  if (isMarked(dataFolder)) return keyOfEncrypted(places, (key) => fitsMark(dataFolder, key));
  if (given === null && !mustEncrypt) return null;
  const content = contentOf(sessions);
  // An encrypted database that was copied without its mark.
  if (content === 'unreadable') return keyOfEncrypted(places, (key) => opensWith(sessions, key));
  if (mustEncrypt) return findOrMakeKey(places);
  return content === 'none' ? given : null;
}

/**
 * Finds the folder's key, and finishes a conversion that was cut short. Call it before any
 * database is opened. It never rejects: what went wrong is why the folder is `locked`.
 */
export async function unlockFolder(places: KeyPlaces, mustEncrypt = false): Promise<FolderAccess> {
  const { dataFolder } = places;
  const sessions = join(dataFolder, 'sessions.db');
  try {
    const key = await keyToUse(places, sessions, mustEncrypt);
    if (key !== null) {
      const mark = () => {
        if (!isMarked(dataFolder)) markEncrypted(dataFolder, key);
      };
      encryptFile(sessions, key, mark);
      mark();
      encryptIndex(join(dataFolder, 'documents.db'), key);
    }
    return { key, locked: null };
  } catch (error) {
    return { key: null, locked: problemOf(error) };
  }
}
