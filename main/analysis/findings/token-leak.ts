import { definePhrases } from '#contract/phrase';
import { foundKinds, readText } from '../text/read-text';
import { inAnswer, type Rule } from './rule';

const says = definePhrases('token-leak', {
  label: 'Leaked token',
  token: 'A special token of the model’s chat template stands in the answer.',
  toolCall: 'The model’s call to a tool stands in the answer.',
  bytes: 'The answer holds Python bytes literals that were never decoded.',
  checkTemplate:
    'Escalate this session to the platform team. The model server’s chat template or stop tokens may not fit the model.',
  checkReleases:
    'Escalate this session to the platform team. The backend and ChatQnA may be of different releases.',
});

export const tokenLeak: Rule = {
  code: 'token-leak',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const found = foundKinds(readText(turn).tokens);
    if (!found) return null;
    return {
      message: says[found.kind],
      ...inAnswer(turn, found.spans),
      nextStep: found.kind === 'bytes' ? says.checkReleases : says.checkTemplate,
    };
  },
};
