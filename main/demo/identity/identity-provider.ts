import { errors, jwtVerify } from 'jose';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import Provider, { type AdapterPayload } from 'oidc-provider';
import { send } from '../http/replies';
import { storeIn } from './memory-store';
import {
  apiResource,
  appClientId,
  loginPath,
  operator,
  realmConfiguration,
  realmPath,
  scopes,
  type RealmOptions,
} from './realm';

export interface IssuedTokens {
  access_token: string;
  refresh_token?: string;
  id_token?: string;
}

export interface IdentityOptions extends RealmOptions {
  /** Told of every reply of the token endpoint that issued tokens. */
  onTokens?: (tokens: IssuedTokens, grantType: string) => void;
}

export interface Caller {
  userId: string;
  clientId: string;
  roles: string[];
}

interface AccessClaims {
  sub: string;
  azp: string;
  realm_access: { roles: string[] };
}

export interface IdentityProvider {
  issuer: string;
  /** Answers a request whose path starts with the realm's. */
  handle: RequestListener;
  identify(request: IncomingMessage): Promise<Caller | 'missing' | 'expired' | 'invalid'>;
  endSessions(): void;
}

export function createIdentityProvider(origin: string, options: IdentityOptions): IdentityProvider {
  const issuer = origin + realmPath;
  // Keycloak signs with RSA, but making such a key would hold up the demo's start.
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const records = new Map<string, AdapterPayload>();
  const provider = new Provider(issuer, {
    ...realmConfiguration(options),
    adapter: storeIn(records),
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: [randomUUID()] },
  });
  provider.on('grant.success', ({ body, oidc }) =>
    options.onTokens?.(body as IssuedTokens, String(oidc.params?.grant_type)),
  );
  const answer = provider.callback();

  async function signInOperator(request: IncomingMessage, response: ServerResponse) {
    const grant = new provider.Grant({ accountId: operator.sub, clientId: appClientId });
    grant.addOIDCScope(scopes);
    grant.addResourceScope(apiResource, scopes);
    await provider.interactionFinished(request, response, {
      login: { accountId: operator.sub },
      consent: { grantId: await grant.save() },
    });
  }

  return {
    issuer,
    handle(request, response) {
      const url = request.url?.slice(realmPath.length);
      if (url === loginPath) {
        signInOperator(request, response).catch(() => send(response, 'Sign-in has expired', 400));
      } else {
        // oidc-provider learns where it is mounted from the difference between the two.
        void answer(Object.assign(request, { originalUrl: request.url, url }), response);
      }
    },
    async identify(request) {
      const token = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
      if (!token) return 'missing';
      try {
        const { payload } = await jwtVerify<AccessClaims>(token, publicKey, { issuer });
        const userId = `${issuer}#${payload.sub}`;
        return { userId, clientId: payload.azp, roles: payload.realm_access.roles };
      } catch (error) {
        return error instanceof errors.JWTExpired ? 'expired' : 'invalid';
      }
    },
    endSessions: () => records.clear(),
  };
}
