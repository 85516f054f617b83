import { type Problem, ProblemError, problemOf } from '#contract/problem';
import type { SignInState } from '#contract/sign-in';
import { definePhrases, type Words } from '#contract/phrase';
import { log, logFailure } from '../runtime/log';
import { signInWithBrowser } from './browser-flow';
import { AccessToken, type Credentials } from './credentials';
import type { Grant, Provider } from './provider';
import type { SavedSignIn, SignInStore } from './sign-in-store';

const says = definePhrases('sign-in', {
  signIn: 'Sign in to the deployment in the app, then try again.',
  notSignedIn: 'You are not signed in to this deployment.',
  ended: 'Your sign-in has expired, or an administrator has ended it.',
  notRevoked: 'You are signed out here, but the sign-in could not be revoked. {reason}',
  expires: 'It expires by itself. To end it now, sign out on Keycloak’s account page.',
});

const signInNeeded = (message: Words): Problem => ({
  code: 'sign-in-needed',
  message,
  nextStep: says.signIn,
});
const notSignedIn = signInNeeded(says.notSignedIn);
const signInEnded = signInNeeded(says.ended);

type OpenBrowser = (link: string) => Promise<void>;

interface Options {
  provider: Provider;
  store: SignInStore;
  onChange: () => void;
}

/** A person's sign-in to one deployment. */
export class UserSignIn implements Credentials {
  readonly #access = new AccessToken(() => this.options.store.locked(() => this.#refresh()));
  #user: (Omit<SavedSignIn, 'refreshToken'> & { refreshToken: string | null }) | null = null;
  #inKeychain = false;
  #reason: Problem | undefined;
  #attempt: { link?: string; cancel: AbortController; done: Promise<void> } | null = null;

  constructor(private readonly options: Options) {}

  state(): SignInState {
    if (this.#attempt?.link) return { kind: 'waiting', link: this.#attempt.link };
    if (!this.#user) return { kind: 'signed-out', reason: this.#reason };
    const { userName, roles } = this.#user;
    return { kind: 'signed-in', userName, roles, inKeychain: this.#inKeychain };
  }

  facts() {
    return this.#access.facts();
  }

  token(rejected?: string) {
    return this.#access.get(rejected);
  }

  /** Takes up what the keychain holds now: another process may have renewed or ended the sign-in. */
  async restore() {
    if (this.#user && !this.#inKeychain) return;
    try {
      this.#user = await this.options.store.read();
      this.#inKeychain = true;
    } catch (error) {
      logFailure('using the keychain', error);
    }
  }

  /**
   * Ends when the user is signed in or has cancelled. A call meanwhile joins the same attempt.
   * Without `openBrowser`, the user takes the link from `state` to a browser of their choice.
   */
  signIn(openBrowser?: OpenBrowser) {
    if (!this.#attempt) {
      const cancel = new AbortController();
      const done = this.#signIn(cancel.signal, openBrowser).finally(() => {
        if (this.#attempt?.cancel === cancel) this.#attempt = null;
        this.options.onChange();
      });
      this.#attempt = { cancel, done };
    }
    return this.#attempt.done;
  }

  cancelSignIn() {
    this.#attempt?.cancel.abort();
    this.#attempt = null;
  }

  /** Forgets the sign-in even if the provider cannot be told; the state's reason then says so. */
  async signOut() {
    this.cancelSignIn();
    await this.options.store.locked(async () => {
      await this.restore();
      const refreshToken = this.#user?.refreshToken;
      try {
        if (this.#inKeychain) await this.options.store.delete();
      } finally {
        this.#forget(refreshToken ? await this.#revoke(refreshToken) : undefined);
      }
    });
  }

  async #revoke(refreshToken: string): Promise<Problem | undefined> {
    try {
      await this.options.provider.revoke(refreshToken);
      return undefined;
    } catch (error) {
      return {
        code: 'not-revoked',
        message: says.notRevoked({ reason: problemOf(error).message }),
        nextStep: says.expires,
      };
    }
  }

  async #signIn(signal: AbortSignal, openBrowser?: OpenBrowser) {
    const { provider, store, onChange } = this.options;
    const visit = async (link: string) => {
      if (this.#attempt) this.#attempt.link = link;
      onChange();
      // The window shows the link too, so the sign-in can go on without this browser.
      await openBrowser?.(link).catch(() => log.warn('the browser did not open for a sign-in'));
    };
    try {
      const grant = await signInWithBrowser(provider, visit, signal);
      await store.locked(async () => {
        signal.throwIfAborted();
        await this.#keep(grant);
        this.#access.hold(grant);
      });
    } catch (error) {
      this.#reason = signal.aborted ? undefined : problemOf(error);
      if (!signal.aborted) throw error;
    }
  }

  async #refresh(): Promise<Grant> {
    const wasSignedIn = this.#user !== null;
    await this.restore();
    const refreshToken = this.#user?.refreshToken;
    if (!refreshToken) {
      if (wasSignedIn) this.#forget(signInEnded);
      throw new ProblemError(this.#reason === signInEnded ? signInEnded : notSignedIn);
    }
    try {
      const grant = await this.options.provider.refresh(refreshToken);
      await this.#keep({ ...grant, refreshToken: grant.refreshToken ?? refreshToken });
      return grant;
    } catch (error) {
      // Only the provider's own word ends a sign-in; an outage does not.
      if (problemOf(error).code !== 'grant-refused') throw error;
      await this.#dropFromKeychain();
      this.#forget(signInEnded);
      throw new ProblemError(signInEnded);
    }
  }

  async #keep({ refreshToken, userName, roles }: Grant) {
    let kept = false;
    try {
      if (refreshToken) {
        await this.options.store.write({ refreshToken, userName, roles });
        kept = true;
      }
    } catch (error) {
      logFailure('using the keychain', error);
    }
    // A spent token left behind would end the sign-in when another process used it.
    if (!kept) await this.#dropFromKeychain();
    this.#user = { refreshToken, userName, roles };
    this.#inKeychain = kept;
    this.#reason = undefined;
    this.options.onChange();
  }

  async #dropFromKeychain() {
    if (!this.#inKeychain) return;
    await this.options.store
      .delete()
      .catch((error: unknown) => logFailure('using the keychain', error));
  }

  #forget(reason?: Problem) {
    this.#user = null;
    this.#reason = reason;
    this.#access.hold(null);
    this.options.onChange();
  }
}
