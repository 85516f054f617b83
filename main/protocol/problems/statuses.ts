import { definePhrases, type Words } from '#contract/phrase';
import type { ResponseHead } from '#contract/recording';
import { excerpt, type ServerError } from '../server-error';
import { advice, type Circumstances, type Explanation } from './explanation';

const says = definePhrases('status', {
  redirected: 'The server sent the request elsewhere',
  rejected: 'The server rejected the request',
  checkRequest: 'Check the language, labels and overrides in the Request tab.',
  needsSignIn: 'The deployment needs a valid sign-in',
  signIn: 'Sign in, then ask again.',
  forbidden: 'This account or network may not use the chat',
  askForAccess: 'Ask an administrator for access, or sign in with another account.',
  noRoute: 'There is no chat route at this address',
  proxy: 'A proxy on the way wants its own sign-in',
  checkProxy: 'Check the system’s proxy settings, or ask the network team.',
  tooLarge: 'The request is larger than the server accepts',
  shorten: 'Shorten the question, or start a new session to drop the history.',
  rateLimited: 'The rate limit was reached',
  waitSeconds: 'Wait {seconds} s, then ask again.',
  waitUntil: 'Wait until {time}, then ask again.',
  waitMinute: 'Wait a minute, then ask again.',
  headersTooLarge:
    'The gateway refused the request’s headers as too large, which a token with many roles makes them',
  fewerRoles:
    'Use an account with fewer roles, or have nginx’s large_client_header_buffers raised.',
  failed: 'The server failed while handling the question',
  dropOverrides:
    'Ask without overrides, since ChatQnA also answers a bad request this way. If it fails again, open Health.',
  backendFailed: 'The backend failed while handling the question',
  checkBackend:
    'Open Health and check the backend and its database, then tell the platform team. The backend also answers this way when a request has no session id or no question.',
  notOffered: 'The server does not offer this kind of request',
  otherWay: 'Ask again with streaming off, or use the other route.',
  badGateway: 'The gateway cannot reach the service behind it',
  unavailable: 'The service is unavailable',
  gatewayTimeout: 'The gateway gave up waiting for the service behind it',
  refused: 'The server refused the request',
});

const { checkAddress, checkHealth } = advice;

export const headersTooLarge: Explanation = [
  'token-too-large',
  says.headersTooLarge,
  says.fewerRoles,
];
const badRequest: Explanation = ['bad-request', says.rejected, says.checkRequest];
const noChatRoute: Explanation = ['not-found', says.noRoute, checkAddress];

const statuses: Record<number, Explanation> = {
  400: badRequest,
  401: ['unauthorized', says.needsSignIn, says.signIn],
  403: ['forbidden', says.forbidden, says.askForAccess],
  404: noChatRoute,
  405: noChatRoute,
  407: ['proxy-sign-in', says.proxy, says.checkProxy],
  413: ['request-too-large', says.tooLarge, says.shorten],
  422: badRequest,
  431: headersTooLarge,
  501: ['not-implemented', says.notOffered, says.otherWay],
  502: ['bad-gateway', says.badGateway, checkHealth],
  503: ['unavailable', says.unavailable, checkHealth],
  504: ['gateway-timeout', says.gatewayTimeout, checkHealth],
};

function waitAdvice(retryAfter = ''): Words {
  if (/^\d+$/.test(retryAfter)) return says.waitSeconds({ seconds: excerpt(retryAfter) });
  return retryAfter ? says.waitUntil({ time: excerpt(retryAfter) }) : says.waitMinute;
}

function explain500(
  error: ServerError | undefined,
  { route, question }: Circumstances,
): Explanation {
  if (route === 'backend' || error?.code === 'STREAM_ERROR') {
    return ['server-error', says.backendFailed, says.checkBackend];
  }
  const mayHaveOverrides = !question || Object.keys(question.overrides).length > 0;
  return ['server-error', says.failed, mayHaveOverrides ? says.dropOverrides : checkHealth];
}

export function explainStatus(
  { status, headers }: ResponseHead,
  error: ServerError | undefined,
  turn: Circumstances,
): Explanation {
  if (status < 400) return ['redirected', says.redirected, checkAddress];
  if (status === 429) return ['rate-limited', says.rateLimited, waitAdvice(headers['retry-after'])];
  if (status === 500) return explain500(error, turn);
  return (
    statuses[status] ?? ['http-error', says.refused, status < 500 ? checkAddress : checkHealth]
  );
}
