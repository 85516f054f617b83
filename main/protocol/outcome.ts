import { limits } from '#contract/limits';
import type { Problem } from '#contract/problem';
import type { Ending, ResponseHead } from '#contract/recording';
import type { Outcome } from '#contract/turn';
import { counted } from '#contract/wording';
import { clientIdAdvice, foreignReply, problemOfError, problemOfStatus } from './reply-problems';
import { isRefusal } from './reply-reader';
import type { ReplyReader } from './reply-reader';
import type { SizeLimit } from './size-gauge';

interface Conclusion {
  outcome: Outcome;
  problem: Problem | null;
}

const escalate = 'Ask again. If it repeats, escalate this session to the platform team.';

const emptyAnswer: Problem = {
  code: 'empty-answer',
  message: 'The reply ended with no text, which usually means that the model failed.',
  nextStep: 'Open Health and check the model server, then tell the platform team.',
};

const onlyKeepAlives: Problem = {
  code: 'only-keep-alives',
  message: 'The backend sent only keep-alives, as it does when ChatQnA rejects the sign-in.',
  nextStep: clientIdAdvice,
};

const endings: Record<Ending['kind'], [Outcome, message: string, nextStep: string]> = {
  closed: ['cut', 'The reply ended before its end frame.', escalate],
  dropped: ['cut', 'The connection broke before the reply ended.', escalate],
  failed: ['failed', 'No reply came.', 'Check the deployment’s address and your network.'],
  stalled: [
    'stalled',
    'No frame came within the idle limit.',
    'Open Health. If the deployment is just slow, raise its idle limit in Settings.',
  ],
  cancelled: [
    'cancelled',
    'The answer was stopped by the operator.',
    'Re-run it for a whole answer.',
  ],
  interrupted: [
    'interrupted',
    'The console closed while the answer was arriving.',
    'Re-run it for a whole answer.',
  ],
};

const limitPassed = (code: string, what: string, limit: string): Problem => ({
  code,
  message: `A ${what} passed the limit of ${limit}, so reading stopped.`,
  nextStep: 'What came before is kept. Escalate this session to the platform team.',
});

const problemOfSize = (what: SizeLimit) =>
  limitPassed(`${what}-too-large`, what, `${limits[`${what}Bytes`] / 2 ** 20} MiB`);

function failureOf(reader: ReplyReader, response: ResponseHead | null): Problem | null {
  const error = reader.frames.at(-1)?.error;
  if (response && isRefusal(response)) return problemOfStatus(response, error);
  switch (reader.settlement) {
    case 'error':
      return problemOfError(error);
    case 'foreign':
      return foreignReply;
    case 'frame':
    case 'reply':
      return problemOfSize(reader.settlement);
    case 'frame-count':
      return limitPassed('too-many-frames', 'reply', counted(limits.replyFrames, 'frame'));
    default:
      return null;
  }
}

/** What the reply itself says comes first; how the connection ended matters only after that. */
export function conclude(
  reader: ReplyReader,
  response: ResponseHead | null,
  ending: Ending,
  answer: string,
): Conclusion {
  if (reader.settlement === 'end') {
    return /\S/.test(answer)
      ? { outcome: 'complete', problem: null }
      : { outcome: 'empty', problem: emptyAnswer };
  }
  const failure = failureOf(reader, response);
  if (failure) {
    return { outcome: 'failed', problem: (ending.kind === 'failed' && ending.problem) || failure };
  }
  const [outcome, message, nextStep] = endings[ending.kind];
  const starved = reader.frames.length === 0 && reader.keepAlives > 0;
  if (starved && (outcome === 'cut' || outcome === 'stalled')) {
    return { outcome, problem: onlyKeepAlives };
  }
  return { outcome, problem: ending.problem ?? { code: outcome, message, nextStep } };
}
