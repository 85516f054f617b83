import { createHash, randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { problemOf, refuse } from '#contract/problem';
import { definePhrases } from '#contract/phrase';

const says = definePhrases('keychain', {
  unusable: 'The system keychain cannot be used ({reason}).',
  unlock: 'Unlock the keychain. On Linux, install libsecret and start GNOME Keyring or KWallet.',
});

/** Secrets by name. Where the system has no keychain, every call refuses with `no-keychain`. */
export interface Keychain {
  get(name: string): Promise<string | null>;
  set(name: string, secret: string): Promise<void>;
  delete(name: string): Promise<void>;
  /** Deletes every secret that `secretName` named after this deployment. */
  deleteAllOf(deploymentId: string): Promise<void>;
}

export const secretName = (deploymentId: string, purpose: string) => `${deploymentId}/${purpose}`;

type Vault = Pick<
  typeof import('keytar'),
  'getPassword' | 'setPassword' | 'deletePassword' | 'findCredentials'
>;

/** What one entry of Windows' Credential Manager holds. */
const entryBytes = 2560;
const wholeMark = '=';
const readAttempts = 3;

/**
 * The entry under a secret's name holds either the secret, after `wholeMark`, or the label and
 * number of its parts. That entry is written last, so a reader sees the old secret or the new one.
 */
export class SplittingKeychain implements Keychain {
  constructor(
    private readonly service: string,
    private readonly loadVault: () => Promise<Vault>,
  ) {}

  get(name: string) {
    return this.#withVault(async (vault) => {
      for (let attempt = 0; attempt < readAttempts; attempt++) {
        const head = await vault.getPassword(this.service, name);
        if (head === null) return null;
        if (head.startsWith(wholeMark)) return head.slice(wholeMark.length);
        const [label = '', count] = head.split(' ');
        const parts = await Promise.all(
          Array.from({ length: Number(count) }, (_, index) =>
            vault.getPassword(this.service, `${name}#${label}.${index}`),
          ),
        );
        // A part is missing when another process replaced the secret during this read.
        if (!parts.includes(null)) return Buffer.from(parts.join(''), 'base64').toString();
      }
      return null;
    });
  }

  set(name: string, secret: string) {
    return this.#withVault(async (vault) => {
      const label = randomUUID();
      let head = wholeMark + secret;
      if (Buffer.byteLength(head) > entryBytes) {
        const encoded = Buffer.from(secret).toString('base64');
        const count = Math.ceil(encoded.length / entryBytes);
        for (let index = 0; index < count; index++) {
          const part = encoded.slice(index * entryBytes, (index + 1) * entryBytes);
          await vault.setPassword(this.service, `${name}#${label}.${index}`, part);
        }
        head = `${label} ${count}`;
      }
      await vault.setPassword(this.service, name, head);
      await this.#deleteWhere((entry) => entry.startsWith(`${name}#`) && !entry.includes(label));
    });
  }

  async delete(name: string) {
    await this.#withVault((vault) => vault.deletePassword(this.service, name));
    await this.#deleteWhere((entry) => entry.startsWith(`${name}#`));
  }

  deleteAllOf(deploymentId: string) {
    return this.#deleteWhere((entry) => entry.startsWith(secretName(deploymentId, '')));
  }

  #deleteWhere(matches: (entry: string) => boolean) {
    return this.#withVault(async (vault) => {
      for (const { account } of await vault.findCredentials(this.service)) {
        if (matches(account)) await vault.deletePassword(this.service, account);
      }
    });
  }

  async #withVault<Value>(use: (vault: Vault) => Promise<Value>) {
    try {
      return await use(await this.loadVault());
    } catch (error) {
      if (problemOf(error).code === 'no-keychain') throw error;
      return refuse(
        'no-keychain',
        says.unusable({ reason: problemOf(error).message }),
        says.unlock,
      );
    }
  }
}

/** Entries are named after the data folder, so that a fresh folder never touches a real sign-in. */
export function keychainService(dataFolder: string) {
  const folderId = createHash('sha256').update(resolve(dataFolder)).digest('hex').slice(0, 16);
  return `GENIE Console ${folderId}`;
}

export const systemKeychain = (dataFolder: string): Keychain =>
  new SplittingKeychain(keychainService(dataFolder), async () => (await import('keytar')).default);
