import { definePhrases } from '#contract/phrase';
import type { ServerError } from '../server-error';
import { advice, type Circumstances, type Explanation } from './explanation';
import { headersTooLarge } from './statuses';

const says = definePhrases('known-error', {
  language: 'The deployment does not offer this language',
  otherLanguage: 'Choose another language.',
  noStreaming: 'Streaming is switched off on this deployment',
  streamingOff: 'Ask again with streaming off.',
  chatQnADown: 'ChatQnA is down, or the backend cannot reach it',
  restartChatQnA: 'Tell the platform team that ChatQnA does not answer. Citizens get no answers.',
  noModel: 'ChatQnA cannot reach the model server',
  chatQnANoKeycloak: 'ChatQnA cannot reach Keycloak to check the sign-in',
  backendNoKeycloak: 'The backend cannot reach Keycloak to check the sign-in',
  checkKeycloak:
    'Signing in again will not help. Open Health and check Keycloak. If it is up, ask the platform team whether KEYCLOAK_INTERNAL_URL is set.',
  noAgent: 'The deployment has its agent switched on, but this build has none',
  agentOff: 'Ask the platform team to switch AGENT_ENABLED off. Until then every question fails.',
  followUp: 'ChatQnA could not rewrite the follow-up question',
  askFirst: 'Ask it as a first question, and tell the platform team.',
  tooLong: 'The question or its answer was too long to translate',
  shorten:
    'Shorten the question, even if it is in English. If it is short already, ask again with streaming on.',
  expired: 'The sign-in has expired',
  signInAgain: 'Sign in again.',
  rejected: 'ChatQnA rejected the sign-in',
  checkClient:
    'This is how GENIE.AI 2.x refuses, and it accepts only tokens of the client genie-app (the azp claim). Check the client id in Settings, then sign in again.',
  checkIssuer:
    'Sign in again. If that does not help, ask the platform team whether ChatQnA trusts the same Keycloak issuer as the backend.',
  failedInside: 'ChatQnA failed before the answer began',
  checkSearch:
    'The backend drops the reason. Open Health and check the embedding service, the retriever, the reranker and the model server, then tell the platform team.',
  unavailableInside: 'ChatQnA could not reach a service that it needs',
  checkNeeds:
    'The backend drops the reason. Open Health and check the model server and Keycloak. If this was a follow-up, ask it as a first question: rewriting it may have failed.',
  brokeMidAnswer:
    'ChatQnA’s stream broke before the answer was finished, which points to the model server',
  checkModel: 'Open Health and check the model server, then tell the platform team.',
  brokeAfterAnswer:
    'ChatQnA’s stream broke after what looks like the whole answer, which points to a cited file with no labels',
  checkLabels:
    'Re-run it. If it breaks at the end again, ask the content team to give labels to the files on this subject. If it breaks elsewhere, or not at all, the model server dropped the connection.',
});

/** Errors that the two routes are known to send, told by their code or words. */
const knownErrors: [sign: RegExp, Explanation][] = [
  [/UNSUPPORTED_LANGUAGE/, ['unsupported-language', says.language, says.otherLanguage]],
  [/STREAMING_DISABLED/, ['streaming-disabled', says.noStreaming, says.streamingOff]],
  [/llm_unavailable/, ['model-unavailable', says.noModel, advice.checkHealth]],
  [
    /Authentication provider unavailable/,
    ['keycloak-unavailable', says.chatQnANoKeycloak, says.checkKeycloak],
  ],
  [
    /AUTH_SERVICE_UNAVAILABLE/,
    ['keycloak-unavailable', says.backendNoKeycloak, says.checkKeycloak],
  ],
  [/AGENTIC_PATH_NOT_SERVED/, ['agent-not-served', says.noAgent, says.agentOff]],
  [/condense_failed/, ['follow-up-failed', says.followUp, says.askFirst]],
  [
    /translation_input_too_long|status code 422/,
    ['translation-too-long', says.tooLong, says.shorten],
  ],
  [/Request Header Or Cookie Too Large/, headersTooLarge],
  [/TOKEN_EXPIRED/, ['unauthorized', says.expired, says.signInAgain]],
  [/^Unauthorized Token validation failed/, ['token-rejected', says.rejected, says.checkClient]],
  [/^Token validation failed|status code 401/, ['token-rejected', says.rejected, says.checkIssuer]],
  [/status code 500/, ['error-reply', says.failedInside, says.checkSearch]],
  [/status code 503/, ['error-reply', says.unavailableInside, says.checkNeeds]],
];

/** The backend passes on Node's words for its own failure to connect. */
const chatQnAUnreached =
  /CHATQNA_UNAVAILABLE|^(?:STREAM_ERROR )?(?:(?:connect|getaddrinfo) )?(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ETIMEDOUT)/;
const chatQnAHungUp = /^CHATQNA_STREAM_ERROR (?:aborted|socket hang up|read ECONNRESET)/;

const endsSentence = (text: string) => /[.!?؟।。！？][)*_"”»]*$/.test(text.trimEnd().slice(-8));

export function explainError(
  error: ServerError | undefined,
  { answer }: Circumstances,
): Explanation | undefined {
  const words = `${error?.code ?? ''} ${error?.message ?? ''}`.trim();
  if (chatQnAUnreached.test(words))
    return ['chatqna-unavailable', says.chatQnADown, says.restartChatQnA];
  if (chatQnAHungUp.test(words)) {
    // ChatQnA looks its files up after the last token, and dies on one that has no labels.
    return endsSentence(answer)
      ? ['error-reply', says.brokeAfterAnswer, says.checkLabels]
      : ['error-reply', says.brokeMidAnswer, says.checkModel];
  }
  return knownErrors.find(([sign]) => sign.test(words))?.[1];
}
