import type { Problem } from './problem';

export type SignInState =
  | { kind: 'not-needed' }
  | { kind: 'signed-out'; reason?: Problem }
  /** `link` is the sign-in page, for a user whose browser did not open. It holds no secret. */
  | { kind: 'waiting'; link: string }
  /** A sign-in that is not in the keychain lasts for this run only. */
  | { kind: 'signed-in'; userName: string; roles: string[]; inKeychain: boolean };

/** What an access token says of itself, unverified. Null where it does not say. */
export interface TokenFacts {
  userName: string | null;
  roles: string[];
  /** The end of the user id under which the deployment stores this account's queries. */
  subject: string | null;
  /** The client that the token was issued to, which ChatQnA checks. */
  azp: string | null;
  issuer: string | null;
  /** Epoch milliseconds. */
  expiresAt: number | null;
}
