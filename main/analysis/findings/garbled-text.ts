import { definePhrases } from '#contract/phrase';
import { garblingIn } from '../text/garbling';
import { foundKinds, readText } from '../text/read-text';
import { hidden } from '../text/spans';
import { llmJsonLeak } from './llm-json-leak';
import { inAnswer, type Rule } from './rule';

const says = definePhrases('garbled-text', {
  label: 'Garbled text',
  decodedTwice: 'Some letters were decoded with the wrong character set.',
  replaced: 'Some letters were lost, and replacement characters stand in their place.',
  escapes: 'Escape codes or control characters stand in the answer.',
  tokenizer: 'Symbols of the model’s tokenizer stand in the answer.',
  strayScript: 'Letters of another script stand inside a word.',
  glued: 'Sentences or words are glued together, with no space between them.',
  nextStep:
    'Check whether the cited document has the same damage. If it does not, escalate this session to the platform team.',
});

export const garbledText: Rule = {
  code: 'garbled-text',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const text = hidden(readText(turn).words, llmJsonLeak.find(turn)?.spans ?? []);
    // A reply that was cut off may end inside a character, and the outcome says so already.
    const found = foundKinds(
      garblingIn(turn.outcome === 'complete' ? text : text.replace(/\ufffd$/, '')),
    );
    if (!found) return null;
    return { message: says[found.kind], ...inAnswer(turn, found.spans), nextStep: says.nextStep };
  },
};
