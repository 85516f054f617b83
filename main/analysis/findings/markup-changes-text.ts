import { definePhrases } from '#contract/phrase';
import { pageLossesIn } from '../text/page-losses';
import { readText } from '../text/read-text';
import { hidden } from '../text/spans';
import { markerLeak } from './marker-leak';
import { inAnswer, type Rule } from './rule';

const says = definePhrases('markup-changes-text', {
  label: 'Characters lost',
  message:
    'The citizen’s page takes the marked characters for formatting, so it drops them or strikes them out.',
  nextStep:
    'Send the citizen the text as it was sent. Ask the content team to put such characters between backticks in the document, or to reword it.',
});

export const markupChangesText: Rule = {
  code: 'markup-changes-text',
  severity: 'warning',
  basis: 'observed',
  owner: 'content',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    const spans = pageLossesIn(hidden(readText(turn).body, markerLeak.find(turn)?.spans ?? []));
    if (spans.length === 0) return null;
    return { message: says.message, ...inAnswer(turn, spans), nextStep: says.nextStep };
  },
};
