import { internalError, openEventStream, Refusal } from '../http/replies';
import type { Routes } from '../http/router';
import type { Caller, IdentityProvider } from '../identity/identity-provider';
import type { Stack } from '../stack';
import { chatRequestSchema } from './chat-request';
import { askChatQna, wholeReply } from './chatqna';
import { bytesLiteral, pythonJson } from './python-format';

/** ChatQnA's check of the token's `azp`. */
export type Admission = (caller: Caller) => boolean;

export const directRoute = (
  stack: Stack,
  identity: IdentityProvider,
  admits: Admission,
): Routes => ({
  'POST /v1/chatqna': async ({ request, response, json }) => {
    const caller = await identity.identify(request);
    if (caller === 'missing') throw new Refusal(401, { detail: 'Not authenticated' });
    if (typeof caller === 'string') throw new Refusal(401, { detail: 'Token validation failed' });
    // Releases up to 2.1.0 really do send this with status 200.
    if (!admits(caller)) return { error: 'Unauthorized', message: 'Token validation failed' };

    const chat = chatRequestSchema.safeParse(json).data;
    if (!chat) throw internalError();
    const parent = stack.telemetry.continueTrace(request.headers.traceparent);
    if (!chat.stream) return wholeReply(stack, await askChatQna(stack, chat, { parent }));

    let sendFrame: ((data: string) => void) | undefined;
    const { envelope } = await askChatQna(stack, chat, {
      parent,
      onStart: () => (sendFrame = openEventStream(response)),
      onToken: (token) => sendFrame?.(bytesLiteral(token)),
    });
    sendFrame?.(pythonJson({ type: 'metadata', ...envelope }));
    sendFrame?.('[DONE]');
    response.end();
    return undefined;
  },
});
