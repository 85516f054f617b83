import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { ClientCertificate, Deployment } from '#contract/deployment';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { type Keychain, secretName } from '../../auth/keychain';
import { readCertificateFile } from '../authorities';
import { type Identity, identitySchema, openIdentity } from './identity';

const says = definePhrases('client-identities', {
  missing: 'The key of the client certificate for {host} is not in this computer’s keychain.',
  importAgain: 'Import the client certificate again in the deployment’s settings.',
});

const entrySchema = z.object({
  importId: z.string(),
  origin: z.string(),
  identity: identitySchema,
});

type Holder = Pick<Deployment, 'id' | 'address' | 'trust'>;

const entryName = ({ id }: Holder) => secretName(id, 'client-certificate');

/** The keys of client certificates: in memory from their import, and in the keychain once saved. */
export class Identities {
  #chosenFiles: Buffer[] = [];
  readonly #unsaved = new Map<string, Identity>();

  constructor(private readonly keychain: Keychain) {}

  /** After `password-needed`, `unlock` tries the same files again. */
  async choose(paths: string[], password = '') {
    this.#chosenFiles = await Promise.all(paths.map(readCertificateFile));
    return this.unlock(password);
  }

  unlock(password: string): ClientCertificate {
    const { identity, summary } = openIdentity(this.#chosenFiles, password);
    this.#chosenFiles = [];
    const importId = randomUUID();
    this.#unsaved.set(importId, identity);
    return { importId, ...summary };
  }

  /** Brings the keychain in line with settings that are about to be saved. */
  async keep(deployment: Holder, before?: Holder) {
    const importId = deployment.trust.client?.importId;
    if (importId === undefined) {
      if (before?.trust.client) await this.keychain.delete(entryName(deployment));
      return;
    }
    const identity = this.#unsaved.get(importId);
    if (!identity) return;
    const { origin } = new URL(deployment.address);
    await this.keychain.set(entryName(deployment), JSON.stringify({ importId, origin, identity }));
    this.#unsaved.delete(importId);
  }

  /** A saved key serves only the origin that it was saved for, whatever the settings file says. */
  async of(deployment: Holder): Promise<Identity> {
    const importId = deployment.trust.client?.importId ?? '';
    const unsaved = this.#unsaved.get(importId);
    if (unsaved) return unsaved;
    const { origin, host } = new URL(deployment.address);
    const entry = entryIn(await this.keychain.get(entryName(deployment)));
    if (entry?.importId === importId && entry.origin === origin) return entry.identity;
    return refuse('client-certificate-missing', says.missing({ host }), says.importAgain);
  }
}

/** A damaged entry counts as none. The parser's message would quote it. */
function entryIn(text: string | null) {
  try {
    return entrySchema.parse(JSON.parse(text ?? ''));
  } catch {
    return null;
  }
}
