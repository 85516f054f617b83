import type { SignInState, TokenFacts } from '#contract/sign-in';
import type { Grant } from './provider';
import { factsOf } from './token-facts';

/** Where a connection gets its bearer token. */
export interface Credentials {
  state(): SignInState;
  facts(): TokenFacts | null;
  /** A token to send, and if possible not the one that the server has just `rejected`. */
  token(rejected?: string): Promise<string>;
}

/** Holds an access token in memory, and lets all who need a new one share a single renewal. */
export class AccessToken {
  #grant: Grant | null = null;
  #renewal: Promise<Grant> | null = null;

  constructor(private readonly renew: () => Promise<Grant>) {}

  hold(grant: Grant | null) {
    this.#grant = grant;
  }

  facts() {
    return this.#grant && factsOf(this.#grant.accessToken);
  }

  async get(rejected?: string) {
    const held = this.#grant;
    if (held && held.accessToken !== rejected && Date.now() < held.renewAt) return held.accessToken;
    this.#grant = null;
    this.#renewal ??= this.renew()
      .then((grant) => (this.#grant = grant))
      .finally(() => (this.#renewal = null));
    return (await this.#renewal).accessToken;
  }
}

const signedInForThisRun = (facts: TokenFacts | null): SignInState => ({
  kind: 'signed-in',
  userName: facts?.userName ?? 'Unknown user',
  roles: facts?.roles ?? [],
  inKeychain: false,
});

export function givenToken(token: string): Credentials {
  return {
    state: () => signedInForThisRun(factsOf(token)),
    facts: () => factsOf(token),
    token: () => Promise.resolve(token),
  };
}

/** Credentials that need no person: `signIn` is simply repeated whenever a token runs out. */
export function unattended(signIn: () => Promise<Grant>): Credentials {
  const access = new AccessToken(signIn);
  return {
    state: () => signedInForThisRun(access.facts()),
    facts: () => access.facts(),
    token: (rejected) => access.get(rejected),
  };
}
