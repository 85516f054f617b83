import { citizenWaitSeconds, limits } from '#contract/limits';
import { definePhrases, type Words } from '#contract/phrase';
import type { Problem } from '#contract/problem';
import type { Ending, ResponseHead } from '#contract/recording';
import type { Outcome } from '#contract/turn';
import type { Circumstances } from './problems/explanation';
import { foreignReply, problemOfError, problemOfStatus } from './problems/reply-problems';
import { isRefusal } from './reply-reader';
import type { ReplyReader } from './reply-reader';

interface Conclusion {
  outcome: Outcome;
  problem: Problem | null;
}

const says = definePhrases('ending', {
  empty: 'The reply ended with no text, which usually means that the model failed.',
  checkModel: 'Open Health and check the model server, then tell the platform team.',
  onlyKeepAlives:
    'The backend sent only keep-alives: either the model is slow or stuck, or, on GENIE.AI 2.x only, ChatQnA rejected the sign-in.',
  modelOrClient:
    'Open Health and check the model server. On 2.x, also check that the client id in Settings is genie-app (the azp claim), and sign in again.',
  closed: 'The reply ended before its end frame.',
  dropped: 'The connection broke before the reply ended.',
  escalate: 'Ask again. If it repeats, escalate this session to the platform team.',
  failed: 'No reply came.',
  checkAddress: 'Check the deployment’s address and your network.',
  stalled: 'No frame came within the idle limit.',
  waitLonger:
    'Citizens wait {seconds} s, so they may still have got this answer. Raise the idle limit to that in Settings, and ask again.',
  checkHealth: 'A citizen would have got no more either. Open Health, and tell the platform team.',
  cancelled:
    'The answer was stopped by the operator. That does not stop the server, which may go on writing it.',
  interrupted: 'The console closed while the answer was arriving.',
  rerun: 'Re-run it for a whole answer.',
  frameTooLarge: 'A frame passed the limit of {mebibytes} MiB, so reading stopped.',
  replyTooLarge: 'A reply passed the limit of {mebibytes} MiB, so reading stopped.',
  tooManyFrames: 'A reply passed the limit of {count, number} frames, so reading stopped.',
  restKept: 'What came before is kept. Escalate this session to the platform team.',
});

const emptyAnswer: Problem = {
  code: 'empty-answer',
  message: says.empty,
  nextStep: says.checkModel,
};

const onlyKeepAlives: Problem = {
  code: 'only-keep-alives',
  message: says.onlyKeepAlives,
  nextStep: says.modelOrClient,
};

const endings: Record<Ending['kind'], [Outcome, message: Words, nextStep: Words]> = {
  closed: ['cut', says.closed, says.escalate],
  dropped: ['cut', says.dropped, says.escalate],
  failed: ['failed', says.failed, says.checkAddress],
  stalled: ['stalled', says.stalled, says.checkHealth],
  cancelled: ['cancelled', says.cancelled, says.rerun],
  interrupted: ['interrupted', says.interrupted, says.rerun],
};

const limitPassed = (code: string, message: Words): Problem => ({
  code,
  message,
  nextStep: says.restKept,
});

function failureOf(reader: ReplyReader, response: ResponseHead | null, turn: Circumstances) {
  const error = reader.frames.at(-1)?.error;
  if (response && isRefusal(response)) return problemOfStatus(response, error, turn);
  switch (reader.settlement) {
    case 'error':
      return problemOfError(error, turn);
    case 'foreign':
      return foreignReply;
    case 'frame':
      return limitPassed(
        'frame-too-large',
        says.frameTooLarge({ mebibytes: limits.frameBytes / 2 ** 20 }),
      );
    case 'reply':
      return limitPassed(
        'reply-too-large',
        says.replyTooLarge({ mebibytes: limits.replyBytes / 2 ** 20 }),
      );
    case 'frame-count':
      return limitPassed('too-many-frames', says.tooManyFrames({ count: limits.replyFrames }));
    default:
      return null;
  }
}

/** A timer may fire a moment before the recording's clock says that it is due. */
const gaveUpBeforeCitizens = ({ frames }: ReplyReader, { kind, atMs }: Ending) =>
  kind === 'stalled' && (atMs ?? 0) - (frames.at(-1)?.atMs ?? 0) < (citizenWaitSeconds - 1) * 1000;

function concludeEnding(reader: ReplyReader, ending: Ending): Conclusion {
  const [outcome, message, advice] = endings[ending.kind];
  const starved = reader.frames.length === 0 && reader.keepAlives > 0;
  if (starved && (outcome === 'cut' || (outcome === 'stalled' && !ending.problem))) {
    return { outcome, problem: onlyKeepAlives };
  }
  const nextStep = gaveUpBeforeCitizens(reader, ending)
    ? says.waitLonger({ seconds: citizenWaitSeconds })
    : advice;
  return { outcome, problem: ending.problem ?? { code: outcome, message, nextStep } };
}

/** What the reply itself says comes first; how the connection ended matters only after that. */
export function conclude(
  reader: ReplyReader,
  response: ResponseHead | null,
  ending: Ending,
  turn: Circumstances,
): Conclusion {
  if (reader.settlement === 'end') {
    return /\S/.test(turn.answer)
      ? { outcome: 'complete', problem: null }
      : { outcome: 'empty', problem: emptyAnswer };
  }
  const failure = failureOf(reader, response, turn);
  if (!failure) return concludeEnding(reader, ending);
  return { outcome: 'failed', problem: (ending.kind === 'failed' && ending.problem) || failure };
}
