import { Refusal } from '../http/replies';
import type { Call } from '../http/router';
import type { Caller, IdentityProvider } from '../identity/identity-provider';
import type { Stack } from '../stack';

/** What an API route needs before it can answer: a good token, and the database. */
export interface Guard {
  user(call: Call): Promise<Caller>;
  admin(call: Call): Promise<Caller>;
}

const tokenErrors = {
  missing: { error: 'UNAUTHENTICATED', message: 'Authentication is required' },
  expired: { error: 'TOKEN_EXPIRED', message: 'The token has expired' },
  invalid: { error: 'TOKEN_INVALID', message: 'The token is not valid' },
};

export function createGuard(stack: Stack, identity: IdentityProvider): Guard {
  async function user({ request }: Call) {
    const caller = await identity.identify(request);
    if (typeof caller === 'string') throw new Refusal(401, tokenErrors[caller]);
    if (!stack.switches.isRunning('arango-vector-db')) {
      stack.telemetry.log('errors', 'backend');
      const error = request.url === '/api/queries/stream' ? 'STREAM_ERROR' : 'INTERNAL_ERROR';
      throw new Refusal(500, { error, message: 'The database did not answer' });
    }
    return caller;
  }

  return {
    user,
    async admin(call) {
      const caller = await user(call);
      if (caller.roles.includes('admin')) return caller;
      throw new Refusal(403, { error: 'FORBIDDEN', message: 'The admin role is required' });
    },
  };
}
