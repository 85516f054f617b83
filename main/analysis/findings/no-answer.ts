import { definePhrases } from '#contract/phrase';
import { englishBefore } from '../text/english-before';
import { readText, takeApart } from '../text/read-text';
import { onlyDeclines } from '../text/refusal';
import { sentencesOf } from '../text/sentences';
import { inAnswer, type Rule } from './rule';

const says = definePhrases('no-answer', {
  label: 'No answer',
  message:
    'The answer only says that it cannot answer, although the server reported no abstention.',
  nextStep:
    'Check whether a document covers the question. If none does, ask the content team for one.',
});

export const noAnswer: Rule = {
  code: 'no-answer',
  severity: 'warning',
  basis: 'observed',
  owner: 'content',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    if (turn.outcome !== 'complete' || turn.envelope?.abstained) return null;
    const { words } = readText(turn);
    const english = englishBefore(turn.frames);
    if (!onlyDeclines(english ? takeApart(english.text).words : words)) return null;
    const spans = sentencesOf(words).map(({ start, end }) => ({ start, end }));
    return { message: says.message, ...inAnswer(turn, spans), nextStep: says.nextStep };
  },
};
