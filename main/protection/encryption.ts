import type { Remote } from 'comlink';
import { definePhrases } from '#contract/phrase';
import { ProblemError, refuse } from '#contract/problem';
import type { EncryptionState } from '#contract/protection';
import type { InIndex } from '../documents/index/document-index';
import type { Library } from '../sessions/library';
import { fitsMark, type FolderAccess } from '../storage/encryption-mark';
import type { StoreItself } from '../storage/open-store';
import { findOrMakeKey, keepKey, readKey, recoveryKeyOf, type KeyPlaces } from './database-key';

const says = definePhrases('encryption', {
  notEncrypted: 'The data folder is not encrypted, so it has no recovery key.',
  encryptFirst: 'Encrypt it in Settings, or with “data encrypt”.',
  notAKey: 'A recovery key has 64 characters: the digits, and the letters a to f.',
  otherKey: 'That is not the recovery key of this data folder.',
  compare: 'Compare it with what you wrote down.',
});

interface Parts {
  places: KeyPlaces;
  /** Its key is set here once the folder is encrypted, for the workers that start later. */
  access: FolderAccess;
  store: Remote<StoreItself>;
  library: Library;
  inIndex: InIndex;
}

/** Encrypts the data folder while it is in use, and deals in its recovery key. */
export class Encryption {
  constructor(private readonly parts: Parts) {}

  get keyIn() {
    return this.parts.places.givenKey ? 'environment' : 'keychain';
  }

  state(): EncryptionState {
    const { access } = this.parts;
    if (access.locked) return { kind: 'locked', problem: access.locked };
    if (access.key === null) return { kind: 'plain' };
    return { kind: 'encrypted', keyIn: this.keyIn };
  }

  /** False if it was encrypted already. */
  async encrypt(): Promise<boolean> {
    const { places, access, store, library, inIndex } = this.parts;
    await library.refuseIfUnopened();
    const wasPlain = access.key === null;
    const key = access.key ?? (await findOrMakeKey(places));
    // As one job, so that no worker starts between the two with the wrong idea of the key.
    await inIndex(async (index) => {
      await store.encrypt(key);
      await index.encrypt(key);
      access.key = key;
    });
    return wasPlain;
  }

  recoveryKey(): string {
    const { key, locked } = this.parts.access;
    if (locked) throw new ProblemError(locked);
    return recoveryKeyOf(key ?? refuse('not-encrypted', says.notEncrypted, says.encryptFirst));
  }

  /** Puts the key back in the keychain, for the next start. */
  async recover(recoveryKey: string): Promise<void> {
    const { places } = this.parts;
    const key = readKey(recoveryKey) ?? refuse('key-malformed', says.notAKey, says.compare);
    if (!fitsMark(places.dataFolder, key)) refuse('key-wrong', says.otherKey, says.compare);
    await keepKey(places, key);
  }
}
