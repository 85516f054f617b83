import { Refusal } from '../http/replies';
import type { Call, Handler } from '../http/router';
import type { Caller, IdentityProvider } from '../identity/identity-provider';
import type { Stack } from '../stack';

/** What an API route needs before it can answer: a good token, and the database. */
export interface Guard {
  user(call: Call): Promise<Caller>;
  forUsers: (handler: Handler) => Handler;
  forAdmins: (handler: Handler) => Handler;
}

const tokenErrors = {
  missing: { error: 'UNAUTHENTICATED', message: 'Authentication is required' },
  expired: { error: 'TOKEN_EXPIRED', message: 'The token has expired' },
  invalid: { error: 'TOKEN_INVALID', message: 'The token is not valid' },
};

export function createGuard(stack: Stack, identity: IdentityProvider): Guard {
  async function user({ request }: Call) {
    const caller = await identity.identify(request);
    if (typeof caller === 'string') throw new Refusal(401, { ...tokenErrors[caller], details: {} });
    if (!stack.switches.isRunning('arango-vector-db')) {
      stack.telemetry.log('ERROR', 'backend', 'The database did not answer');
      const error = request.url === '/api/queries/stream' ? 'STREAM_ERROR' : 'INTERNAL_ERROR';
      throw new Refusal(500, { error, message: 'The database did not answer' });
    }
    return caller;
  }

  return {
    user,
    forUsers: (handler) => async (call) => {
      await user(call);
      return handler(call);
    },
    forAdmins: (handler) => async (call) => {
      if ((await user(call)).roles.includes('admin')) return handler(call);
      const message = 'The admin role is required';
      throw new Refusal(403, { error: 'FORBIDDEN', message, details: {} });
    },
  };
}
