import { definePhrases } from '#contract/phrase';
import { inAnswer, type Rule } from './rule';

const says = definePhrases('maybe-truncated', {
  label: 'Maybe cut short',
  looped: 'The server cut the answer short because the model began to loop.',
  endsEarly: 'The answer seems to stop before its end, although the reply ended normally.',
  nextStep:
    'The model may have hit its token limit or ended early. Re-run it, on the direct route with a higher max_tokens.',
});

const endsInsideCode = (text: string) =>
  text.includes('```') &&
  (text.match(/^ {0,3}```/gm)?.length ?? 0) % 2 === 1 &&
  !text.endsWith('```');

const danglingEnd = /(?:[,،，、(]| (?:the|an|and|or|of|your|because))$/;
/** Lists, headings, tables, quotes and "Label: value" lines often end with no full stop. */
const notProse = /^\s*(?:[-*+•#|>]|\p{Nd}+[.)])|[:：][^.!?。]*$/u;
/** A plain word: not a name, an address, a number, or Thai, which has no full stop. */
const lastWord =
  /(?:\s[\p{Ll}\p{Script=Arabic}\p{Script=Bengali}]+|\p{Script=Han})(?<![\p{N}\p{P}])$/u;
const sentenceEnd = /[.!?؟।]\s|[。！？]/;

/** A short answer or closing line, such as "Kind regards", needs no full stop. */
const shortestAnswer = 200;
const shortestLine = 40;

function endsMidSentence(text: string): boolean {
  const line = text.slice(text.lastIndexOf('\n') + 1);
  const tail = line.slice(-80);
  if (danglingEnd.test(tail)) return true;
  if (text.length < shortestAnswer || line.length < shortestLine) return false;
  return lastWord.test(tail) && !notProse.test(line.slice(0, 8) + tail) && sentenceEnd.test(text);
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
    const text = turn.answer.trimEnd();
    const cutByServer = turn.envelope?.otherKeys.degenerate_truncated === true;
    if (!cutByServer && !endsInsideCode(text) && !endsMidSentence(text)) return null;
    return {
      message: cutByServer ? says.looped : says.endsEarly,
      frames: inAnswer(turn, [{ start: text.length - 1, end: text.length }]).frames,
      spans: [],
      nextStep: says.nextStep,
    };
  },
};
