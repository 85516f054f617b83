import { definePhrases } from '#contract/phrase';
import { foundKinds, readText } from '../text/read-text';
import { inAnswer, type Rule } from './rule';

const says = definePhrases('prompt-leak', {
  label: 'Leaked prompt',
  prompt: 'The answer repeats part of the model’s prompt.',
  placeholder: 'The answer has a placeholder that was never filled in.',
  preamble: 'The translator’s own remark stands in the answer.',
  checkPrompt:
    'Escalate this session to the platform team, and ask them to check the prompt template.',
  checkTranslator:
    'Escalate this session to the platform team, and ask them to check the translation model and its prompt.',
});

export const promptLeak: Rule = {
  code: 'prompt-leak',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const found = foundKinds(readText(turn).echoes);
    if (!found) return null;
    return {
      message: says[found.kind],
      ...inAnswer(turn, found.spans),
      nextStep: found.kind === 'preamble' ? says.checkTranslator : says.checkPrompt,
    };
  },
};
