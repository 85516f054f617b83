import type * as OpenId from 'openid-client';
import { type Problem, ProblemError, problemOf } from '#contract/problem';
import { definePhrases } from '#contract/phrase';
import { withoutSecrets } from '#contract/origin';
import { factsOf } from './token-facts';
import { requireSafeForTokens } from './token-transport';

const says = definePhrases('provider', {
  timedOut: 'The sign-in service did not answer within {seconds} seconds.',
  checkNetwork: 'Check your network or VPN, and that Keycloak is running.',
  notFound: '{issuer} does not answer as that sign-in service ({reason}).',
  correctIssuer:
    'In Settings, make the issuer exactly the one that Keycloak publishes for the realm, or choose "No sign-in".',
  down: 'The sign-in service answered with status {status}.',
  tryShortly: 'Try again shortly. If it lasts, ask the administrator to check Keycloak.',
  refused: 'The sign-in as client "{clientId}" was refused ({reason}).',
  checkClient:
    'Try again. If it repeats, check the client with the administrator, and this computer’s clock.',
});

export interface Client {
  issuer: string;
  clientId: string;
  /** Only a service account has one. */
  clientSecret?: string;
}

export interface Grant {
  accessToken: string;
  refreshToken: string | null;
  /** Epoch milliseconds by our own clock, which need not agree with the provider's. */
  renewAt: number;
  userName: string;
  roles: string[];
}

export interface Authorization {
  link: string;
  state: string;
  /** Exchanges the address that the browser was sent back to for tokens. */
  finish(redirected: URL): Promise<Grant>;
}

type Fetch = (url: string, init: RequestInit) => Promise<Response>;

const requestSeconds = 20;
const renewEarlySeconds = 15;

/** One client's dealings with an OpenID provider. Whatever fails is refused as a Problem. */
export class Provider {
  #configuration: OpenId.Configuration | null = null;

  constructor(
    readonly client: Client,
    private readonly fetch: Fetch,
  ) {}

  authorize(redirectUri: string): Promise<Authorization> {
    // Discovering afresh finds a provider that is down or untrusted before a browser opens.
    this.#configuration = null;
    return this.#call(async (openId, configuration) => {
      const pkceCodeVerifier = openId.randomPKCECodeVerifier();
      const state = openId.randomState();
      const link = openId.buildAuthorizationUrl(configuration, {
        redirect_uri: redirectUri,
        // No offline_access: an offline token would outlive a sign-in that an administrator ends.
        scope: 'openid profile',
        code_challenge: await openId.calculatePKCECodeChallenge(pkceCodeVerifier),
        code_challenge_method: 'S256',
        state,
      });
      requireSafeForTokens(link);
      const checks = { pkceCodeVerifier, expectedState: state };
      return {
        link: link.href,
        state,
        finish: (redirected) =>
          this.#call(() => openId.authorizationCodeGrant(configuration, redirected, checks)).then(
            grantOf,
          ),
      };
    });
  }

  /** Refuses with `grant-refused` when the sign-in is over. */
  refresh(refreshToken: string) {
    return this.#call((openId, configuration) =>
      openId.refreshTokenGrant(configuration, refreshToken),
    ).then(grantOf);
  }

  signInAsService() {
    return this.#call((openId, configuration) => openId.clientCredentialsGrant(configuration)).then(
      grantOf,
    );
  }

  revoke(refreshToken: string) {
    return this.#call((openId, configuration) =>
      openId.tokenRevocation(configuration, refreshToken, { token_type_hint: 'refresh_token' }),
    );
  }

  async #call<Value>(
    use: (openId: typeof OpenId, configuration: OpenId.Configuration) => Promise<Value>,
  ) {
    const openId = await import('openid-client');
    const { issuer } = this.client;
    this.#configuration ??= await this.#discover(openId).catch((error: unknown) => {
      throw new ProblemError(networkProblemIn(error) ?? notAProvider(issuer, error));
    });
    return use(openId, this.#configuration).catch((error: unknown) => {
      throw new ProblemError(networkProblemIn(error) ?? refusalIn(openId, error, this.client));
    });
  }

  #discover(openId: typeof OpenId) {
    const { issuer, clientId, clientSecret } = this.client;
    return openId.discovery(
      new URL(issuer),
      clientId,
      { [openId.clockTolerance]: 300 },
      clientSecret === undefined ? openId.None() : openId.ClientSecretPost(clientSecret),
      {
        timeout: requestSeconds,
        // The library's https-only rule gives way to ours below, which also allows loopback.
        execute: [Reflect.get(openId, 'allowInsecureRequests')],
        [openId.customFetch]: (url, { body, ...init }) => {
          requireSafeForTokens(new URL(url));
          return this.fetch(url, { ...init, body: body instanceof URLSearchParams ? body : null });
        },
      },
    );
  }
}

function grantOf(tokens: OpenId.TokenEndpointResponse): Grant {
  const lifetime = tokens.expires_in ?? Infinity;
  const access = factsOf(tokens.access_token);
  const identity = tokens.id_token === undefined ? null : factsOf(tokens.id_token);
  return {
    accessToken: tokens.access_token,
    refreshToken: tokens.refresh_token ?? null,
    renewAt: Date.now() + (lifetime - Math.min(renewEarlySeconds, lifetime / 4)) * 1000,
    userName: access?.userName ?? identity?.userName ?? 'Unknown user',
    roles: access?.roles ?? [],
  };
}

/** openid-client wraps what our fetch throws. */
function networkProblemIn(error: unknown): Problem | null {
  if (error instanceof ProblemError) return error.problem;
  if (!(error instanceof Error)) return null;
  if (error.name !== 'TimeoutError') return networkProblemIn(error.cause);
  return {
    code: 'timed-out',
    message: says.timedOut({ seconds: requestSeconds }),
    nextStep: says.checkNetwork,
  };
}

function statusIn(error: unknown) {
  return error instanceof Error && error.cause instanceof Response ? error.cause.status : null;
}

function notAProvider(issuer: string, error: unknown): Problem {
  const status = statusIn(error);
  if (status !== null && status >= 500) return providerDown(status);
  return {
    code: 'issuer-not-found',
    message: says.notFound({ issuer: withoutSecrets(issuer), reason: problemOf(error).message }),
    nextStep: says.correctIssuer,
  };
}

const providerDown = (status: number): Problem => ({
  code: 'sign-in-unavailable',
  message: says.down({ status }),
  nextStep: says.tryShortly,
});

function refusalIn(openId: typeof OpenId, error: unknown, { clientId }: Client): Problem {
  const status = statusIn(error);
  if (status !== null && status >= 500) return providerDown(status);
  const named =
    error instanceof openId.ResponseBodyError || error instanceof openId.AuthorizationResponseError;
  const reason = named ? (error.error_description ?? error.error) : problemOf(error).message;
  return {
    code: named && error.error === 'invalid_grant' ? 'grant-refused' : 'sign-in-refused',
    message: says.refused({ clientId, reason }),
    nextStep: says.checkClient,
  };
}
