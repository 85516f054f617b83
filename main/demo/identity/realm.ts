import type { ClientMetadata, Configuration } from 'oidc-provider';

export const realmPath = '/auth/realms/genie';
export const loginPath = '/login-actions/authenticate';
export const appClientId = 'genie-app';
export const apiResource = 'urn:genie:api';
export const scopes = 'openid profile email offline_access';
export const operator = {
  sub: '6f1c2a52-8d0b-4c57-9a3e-2b7d41e0c9aa',
  preferred_username: 'operator',
};

export interface RealmOptions {
  /** 300 by default, as in Keycloak. */
  accessTokenSeconds?: number;
  /** The realm roles in every token: `admin` by default. */
  roles?: string[];
  refreshTokenBytes?: number;
  /** Adds a client with the client-credentials grant. */
  serviceAccount?: { clientId: string; clientSecret: string };
}

const sessionSeconds = 10 * 60 * 60;
const bitsPerTokenCharacter = 6;

function clients({ serviceAccount }: RealmOptions): ClientMetadata[] {
  const app: ClientMetadata = {
    client_id: appClientId,
    // A native client's loopback redirect matches on any port.
    application_type: 'native',
    redirect_uris: ['http://127.0.0.1/callback'],
    token_endpoint_auth_method: 'none',
    grant_types: ['authorization_code', 'refresh_token'],
  };
  if (!serviceAccount) return [app];
  return [
    app,
    {
      client_id: serviceAccount.clientId,
      client_secret: serviceAccount.clientSecret,
      grant_types: ['client_credentials'],
      response_types: [],
      redirect_uris: [],
    },
  ];
}

/** Makes oidc-provider behave as GENIE.AI's Keycloak realm does. */
export function realmConfiguration(options: RealmOptions): Configuration {
  const { accessTokenSeconds = 300, roles = ['admin'], refreshTokenBytes = 43 } = options;
  return {
    clients: clients(options),
    clientDefaults: { id_token_signed_response_alg: 'ES256' },
    clientBasedCORS: () => false,
    routes: {
      authorization: '/protocol/openid-connect/auth',
      token: '/protocol/openid-connect/token',
      revocation: '/protocol/openid-connect/revoke',
      jwks: '/protocol/openid-connect/certs',
    },
    interactions: { url: () => realmPath + loginPath },
    findAccount: () => ({ accountId: operator.sub, claims: () => operator }),
    claims: { openid: ['sub'], profile: ['preferred_username'], email: ['email'] },
    conformIdTokenClaims: false,
    extraTokenClaims: (_context, token) => ({
      azp: token.clientId,
      realm_access: { roles },
      preferred_username:
        token.kind === 'AccessToken'
          ? operator.preferred_username
          : `service-account-${String(token.clientId)}`,
    }),
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    formats: {
      bitsOfOpaqueRandomness: (_context, token) =>
        token.kind === 'RefreshToken' ? refreshTokenBytes * bitsPerTokenCharacter : 256,
    },
    ttl: {
      AccessToken: accessTokenSeconds,
      ClientCredentials: accessTokenSeconds,
      IdToken: 300,
      Interaction: 600,
      RefreshToken: sessionSeconds,
      Session: sessionSeconds,
      Grant: sessionSeconds,
    },
    renderError(context, { error, error_description }) {
      context.type = 'text';
      context.body = `Sign-in failed: ${error_description ?? error}`;
    },
    features: {
      devInteractions: { enabled: false },
      userinfo: { enabled: false },
      rpInitiatedLogout: { enabled: false },
      clientCredentials: { enabled: true },
      revocation: {
        enabled: true,
        allowedPolicy: (_context, client, token) => token.clientId === client.clientId,
      },
      // oidc-provider issues JWTs only for a resource, and Keycloak's clients name none.
      resourceIndicators: {
        enabled: true,
        defaultResource: () => apiResource,
        useGrantedResource: () => true,
        getResourceServerInfo: () => ({
          scope: scopes,
          audience: 'account',
          accessTokenFormat: 'jwt',
          jwt: { sign: { alg: 'ES256' } },
        }),
      },
    },
  };
}
