import { languageName, languageNames } from '#contract/languages';
import { definePhrases } from '#contract/phrase';
import { languageSlip } from '../language/language-slip';
import { openingWords } from '../text/opening-words';
import { inAnswer, type Rule } from './rule';

const says = definePhrases('mixed-language', {
  label: 'Mixed language',
  message: 'Part of the answer seems to be in {found} instead of {asked}, starting at “{words}”.',
  unnamed: 'Part of the answer does not seem to be in {asked}, starting at “{words}”.',
  nextStep:
    'Re-run it. If the language switches again, ask the platform team to check translation and the model.',
});

export const mixedLanguage: Rule = {
  code: 'mixed-language',
  severity: 'warning',
  basis: 'suspected',
  owner: 'platform',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    const slip = languageSlip(turn);
    if (!slip || slip.isWhole) return null;
    const [found, asked] = [languageNames[slip.language], languageName(slip.expected)];
    const words = openingWords(turn.answer, slip.spans);
    return {
      message: found ? says.message({ found, asked, words }) : says.unnamed({ asked, words }),
      ...inAnswer(turn, slip.spans),
      nextStep: says.nextStep,
    };
  },
};
