import { definePhrases } from '#contract/phrase';
import { readText } from '../text/read-text';
import { inAnswer, type Rule } from './rule';

const says = definePhrases('reasoning-leak', {
  label: 'Leaked reasoning',
  message: 'The model’s private reasoning, or a tag of it, stands in the answer.',
  nextStep:
    'Escalate this session to the platform team. The model server needs a reasoning parser, or thinking turned off.',
});

export const reasoningLeak: Rule = {
  code: 'reasoning-leak',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const { reasoning } = readText(turn);
    if (reasoning.length === 0) return null;
    return { message: says.message, ...inAnswer(turn, reasoning), nextStep: says.nextStep };
  },
};
