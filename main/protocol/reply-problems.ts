import type { Problem } from '#contract/problem';
import type { ResponseHead } from '#contract/recording';
import { webPageCode } from './read-whole-body';
import { excerpt } from './server-error';
import type { ServerError } from './server-error';

type Explanation = [code: string, cause: string, nextStep: string];

export const clientIdAdvice =
  'Released versions of ChatQnA accept only tokens of the client genie-app (the azp claim): check the client id in Settings, then sign in again.';
const checkHealth = 'Open Health to see which service is down, and tell the platform team.';
const checkAddress = 'Check the deployment’s address and route in Settings.';

const headersTooLarge: Explanation = [
  'token-too-large',
  'The gateway refused the request’s headers as too large, which a token with many roles makes them',
  'Use an account with fewer roles, or have nginx’s large_client_header_buffers raised.',
];

/** Errors that the two routes are known to send, told by their code or words. */
const knownErrors: [sign: RegExp, ...Explanation][] = [
  [
    /UNSUPPORTED_LANGUAGE/,
    'unsupported-language',
    'The deployment does not offer this language',
    'Choose another language, or let the server detect it.',
  ],
  [
    /STREAMING_DISABLED/,
    'streaming-disabled',
    'Streaming is switched off on this deployment',
    'Ask again with streaming off.',
  ],
  [/CHATQNA_UNAVAILABLE/, 'chatqna-unavailable', 'The backend cannot reach ChatQnA', checkHealth],
  [/llm_unavailable/, 'model-unavailable', 'ChatQnA cannot reach the model server', checkHealth],
  [
    /Authentication provider unavailable/,
    'keycloak-unavailable',
    'ChatQnA cannot reach Keycloak to check the sign-in',
    checkHealth,
  ],
  [
    /condense_failed/,
    'follow-up-failed',
    'ChatQnA could not rewrite the follow-up question',
    'Ask it as a first question, and tell the platform team.',
  ],
  [
    /translation_input_too_long/,
    'translation-too-long',
    'The answer was too long to translate',
    'Ask again with streaming on, or in English.',
  ],
  [/Request Header Or Cookie Too Large/, ...headersTooLarge],
  [/TOKEN_EXPIRED/, 'unauthorized', 'The sign-in has expired', 'Sign in again.'],
  [
    /^(?:Unauthorized)? ?Token validation failed|status code 401/,
    'token-rejected',
    'ChatQnA rejected the sign-in',
    clientIdAdvice,
  ],
];

const gatewayFailure: Explanation = [
  'bad-gateway',
  'The gateway cannot reach the service behind it',
  checkHealth,
];
const badRequest: Explanation = [
  'bad-request',
  'The server rejected the request',
  'Check the language, labels and overrides in the Request tab.',
];
const noChatRoute: Explanation = [
  'not-found',
  'There is no chat route at this address',
  checkAddress,
];

const statuses: Record<number, Explanation> = {
  400: badRequest,
  401: ['unauthorized', 'The deployment needs a valid sign-in', 'Sign in, then ask again.'],
  403: [
    'forbidden',
    'This account or network may not use the chat',
    'Ask an administrator for access, or sign in with another account.',
  ],
  404: noChatRoute,
  405: noChatRoute,
  407: [
    'proxy-sign-in',
    'A proxy on the way wants its own sign-in',
    'Check the system’s proxy settings, or ask the network team.',
  ],
  413: [
    'request-too-large',
    'The request is larger than the server accepts',
    'Shorten the question, or start a new session to drop the history.',
  ],
  422: badRequest,
  431: headersTooLarge,
  500: [
    'server-error',
    'The server failed while handling the question',
    'Ask without overrides, since ChatQnA also answers a bad request this way. If it fails again, open Health.',
  ],
  501: [
    'not-implemented',
    'The server does not offer this kind of request',
    'Ask again with streaming off, or use the other route.',
  ],
  502: gatewayFailure,
  503: ['unavailable', 'The service is unavailable', checkHealth],
  504: ['gateway-timeout', 'The gateway gave up waiting for the service behind it', checkHealth],
};

function waitAdvice(retryAfter = ''): string {
  if (/^\d+$/.test(retryAfter)) return `Wait ${excerpt(retryAfter)} s, then ask again.`;
  return `Wait ${retryAfter ? `until ${excerpt(retryAfter)}` : 'a minute'}, then ask again.`;
}

function explainStatus({ status, headers }: ResponseHead): Explanation {
  if (status === 429) {
    return ['rate-limited', 'The rate limit was reached', waitAdvice(headers['retry-after'])];
  }
  if (status < 400) return ['redirected', 'The server sent the request elsewhere', checkAddress];
  const advice = status < 500 ? checkAddress : checkHealth;
  return statuses[status] ?? ['http-error', 'The server refused the request', advice];
}

function explainKnown(error: ServerError | undefined): Explanation | undefined {
  const words = `${error?.code ?? ''} ${error?.message ?? ''}`.trim();
  const known = knownErrors.find(([sign]) => sign.test(words));
  return known && [known[1], known[2], known[3]];
}

function problem([code, cause, nextStep]: Explanation, error?: ServerError): Problem {
  const words = error?.message || (error?.code === webPageCode ? '' : error?.code);
  return { code, message: words ? `${cause}: “${words}”.` : `${cause}.`, nextStep };
}

/** For an HTTP status of 300 or more. */
export function problemOfStatus(response: ResponseHead, error: ServerError | undefined): Problem {
  const [code, cause, nextStep] = explainKnown(error) ?? explainStatus(response);
  return problem([code, `${cause} (HTTP ${response.status})`, nextStep], error);
}

/** For an error frame, an error body or a web page, where the status told nothing. */
export function problemOfError(error: ServerError | undefined): Problem {
  if (error?.code === webPageCode) {
    const advice = `${checkAddress} A proxy’s sign-in page can also be the cause.`;
    return problem(['web-page', 'A web page came instead of a chat reply', advice], error);
  }
  return problem(
    explainKnown(error) ?? ['error-reply', 'The server reported an error', checkHealth],
    error,
  );
}

export const foreignReply = problem([
  'not-a-chat-reply',
  'The reply is JSON, but not a chat reply',
  checkAddress,
]);
