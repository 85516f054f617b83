import { definePhrases } from '#contract/phrase';
import type { Problem } from '#contract/problem';
import type { ResponseHead } from '#contract/recording';
import { advice, type Circumstances, type Explanation } from './explanation';
import { explainError } from './known-errors';
import { explainStatus } from './statuses';
import { webPageCode } from '../read-whole-body';
import type { ServerError } from '../server-error';

const says = definePhrases('reply', {
  told: '{reason}.',
  quoted: '{reason}: “{words}”.',
  withStatus: '{reason} (HTTP {status})',
  webPage: 'A web page came instead of a chat reply',
  checkProxy:
    'Check the deployment’s address and route in Settings. A proxy’s sign-in page can also be the cause.',
  error: 'The server reported an error',
  foreign: 'The reply is JSON, but not a chat reply.',
});

function problem([code, reason, nextStep]: Explanation, error?: ServerError): Problem {
  const words = error?.message || (error?.code === webPageCode ? '' : error?.code);
  return {
    code,
    message: words ? says.quoted({ reason, words }) : says.told({ reason }),
    nextStep,
  };
}

/** For an HTTP status of 300 or more. */
export function problemOfStatus(
  response: ResponseHead,
  error: ServerError | undefined,
  turn: Circumstances,
): Problem {
  const [code, reason, nextStep] =
    explainError(error, turn) ?? explainStatus(response, error, turn);
  return problem([code, says.withStatus({ reason, status: response.status }), nextStep], error);
}

/** For an error frame, an error body or a web page, where the status told nothing. */
export function problemOfError(error: ServerError | undefined, turn: Circumstances): Problem {
  if (error?.code === webPageCode)
    return problem(['web-page', says.webPage, says.checkProxy], error);
  return problem(
    explainError(error, turn) ?? ['error-reply', says.error, advice.checkHealth],
    error,
  );
}

export const foreignReply: Problem = {
  code: 'not-a-chat-reply',
  message: says.foreign,
  nextStep: advice.checkAddress,
};
