import { definePhrases } from '#contract/phrase';
import { sentenceEnd } from '../sentence-marks';
import { inEnvelope, inSignals, type Evidence, type Hit, type Rule } from './rule';

const says = definePhrases('maybe-truncated', {
  label: 'Maybe cut short',
  outOfTokens: 'The model stopped because it reached its token limit.',
  raiseLimit: 'Re-run it on the direct route with a higher max_tokens, and tell the platform team.',
  interrupted: 'The server says that the answer was interrupted before its end.',
  looped: 'The server cut the answer short because the model began to loop.',
  endsEarly: 'The answer seems to stop before its end, although the reply ended normally.',
  rerun:
    'Re-run it. If it stops at about the same length, the model reaches its token limit; otherwise the model server failed partway. Tell the platform team which.',
});

const endsInsideCode = (text: string) =>
  text.includes('```') &&
  (text.match(/^ {0,3}```/gm)?.length ?? 0) % 2 === 1 &&
  !text.endsWith('```');

const danglingEnd = /(?:[,،，、(]| (?:the|a|an|and|or|but|of|your|because|if|must))$/;
/** Lists, headings, tables, quotes and "Label: value" lines often end with no full stop. */
const notProse = /^\s*(?:[-+•#|>]|\*\s|\p{Nd}+[.)])|[:：][^.!?。]*$/u;
/** A plain word: not a name, an address, a number, or Thai, which has no full stop. */
const lastWord =
  /(?:\s(?:\*\*)?[\p{Ll}\p{Script=Arabic}\p{Script=Bengali}]+|\p{Script=Han})(?<![\p{N}\p{P}])$/u;

/** A bare answer or a closing line, such as "Kind regards", needs no full stop. */
const fewestWords = { onItsOwnLine: 7, afterSentence: 3 };
const wordLike = /\p{Script=Han}{2}|[^\s\p{Script=Han}]+/gu;

function endsMidSentence(text: string): boolean {
  const line = text.slice(text.lastIndexOf('\n') + 1);
  const tail = line.slice(-80);
  if (danglingEnd.test(tail)) return true;
  if (!lastWord.test(tail) || notProse.test(line.slice(0, 8) + tail)) return false;
  const sentences = tail.split(sentenceEnd);
  const words = sentences.at(-1)?.match(wordLike)?.length ?? 0;
  return words >= (sentences.length > 1 ? fewestWords.afterSentence : fewestWords.onItsOwnLine);
}

function reportedByServer(turn: Evidence): Hit | null {
  const { answer_interrupted, degenerate_truncated, finish_reason } =
    turn.envelope?.otherKeys ?? {};
  const atLimit =
    finish_reason === 'length'
      ? inEnvelope(turn)
      : inSignals(turn, (frame) => frame.outOfTokens === true);
  if (atLimit.frames.length > 0)
    return { message: says.outOfTokens, ...atLimit, nextStep: says.raiseLimit };
  if (answer_interrupted !== true && degenerate_truncated !== true) return null;
  const message = degenerate_truncated === true ? says.looped : says.interrupted;
  return { message, ...inEnvelope(turn), nextStep: says.rerun };
}

export const maybeTruncated: Rule = {
  code: 'maybe-truncated',
  severity: 'warning',
  basis: 'suspected',
  owner: 'platform',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    if (turn.outcome !== 'complete') return null;
    const reported = reportedByServer(turn);
    if (reported) return { ...reported, basis: 'observed' };
    const text = turn.answer.trimEnd();
    if (!endsInsideCode(text) && !endsMidSentence(text)) return null;
    const frames = [turn.frames.findLastIndex((frame) => /\S/.test(frame.text))];
    return { message: says.endsEarly, frames, spans: [], nextStep: says.rerun };
  },
};
