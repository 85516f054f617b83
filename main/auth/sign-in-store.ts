import { join } from 'node:path';
import { z } from 'zod';
import { type Keychain, secretName } from './keychain';
import { withProcessLock } from './process-lock';
import type { Client } from './provider';

const savedSchema = z.object({
  refreshToken: z.string(),
  userName: z.string(),
  roles: z.array(z.string()),
});
export type SavedSignIn = z.infer<typeof savedSchema>;

export interface SignInPlace {
  deploymentId: string;
  /** The origin that the sign-in's tokens are sent to. */
  origin: string;
  /** Entries of format 1 name no origin. They hold for as long as the deployment has not moved. */
  hasMoved: boolean;
}

/** A deployment's sign-in in the keychain, which the app and the command line share. */
export class SignInStore {
  readonly #name: string;
  readonly #lockPath: string;

  constructor(
    private readonly keychain: Keychain,
    private readonly client: Client,
    dataFolder: string,
    private readonly place: SignInPlace,
  ) {
    const { deploymentId } = place;
    this.#name = secretName(deploymentId, 'sign-in');
    this.#lockPath = join(dataFolder, 'locks', encodeURIComponent(deploymentId));
  }

  /** A token for another issuer, client or origin counts as none, so that it is never sent here. */
  async read(): Promise<SavedSignIn | null> {
    const secret = await this.keychain.get(this.#name);
    const { issuer, clientId } = this.client;
    const origin = z.literal(this.place.origin);
    const ours = savedSchema.extend({
      issuer: z.literal(issuer),
      clientId: z.literal(clientId),
      origin: this.place.hasMoved ? origin : origin.optional(),
    });
    try {
      return ours.parse(JSON.parse(secret ?? ''));
    } catch {
      return null;
    }
  }

  write(saved: SavedSignIn) {
    const { issuer, clientId } = this.client;
    const { origin } = this.place;
    return this.keychain.set(this.#name, JSON.stringify({ ...saved, issuer, clientId, origin }));
  }

  delete() {
    return this.keychain.delete(this.#name);
  }

  locked<Value>(work: () => Promise<Value>) {
    return withProcessLock(this.#lockPath, work);
  }
}
