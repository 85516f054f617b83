import { decodeJwt } from 'jose/jwt/decode';
import { z } from 'zod';
import type { TokenFacts } from '#contract/sign-in';

const text = z.string().nullable().catch(null);
const claimsSchema = z.object({
  preferred_username: text,
  name: text,
  sub: text,
  azp: text,
  iss: text,
  exp: z.number().nullable().catch(null),
  realm_access: z.object({ roles: z.array(z.string()) }).catch({ roles: [] }),
});

/** Null for a token that is not a JWT. */
export function factsOf(token: string): TokenFacts | null {
  try {
    const claims = claimsSchema.parse(decodeJwt(token));
    return {
      userName: claims.preferred_username ?? claims.name ?? claims.sub,
      roles: claims.realm_access.roles,
      subject: claims.sub,
      azp: claims.azp,
      issuer: claims.iss,
      expiresAt: claims.exp === null ? null : claims.exp * 1000,
    };
  } catch {
    return null;
  }
}
