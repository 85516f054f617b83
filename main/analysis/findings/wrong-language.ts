import { languageName, languageNames } from '#contract/languages';
import { definePhrases } from '#contract/phrase';
import { languageSlip } from '../language/language-slip';
import { inAnswer, type Rule } from './rule';
import { translationFailed } from './translation-failed';

const says = definePhrases('wrong-language', {
  label: 'Wrong language',
  message: 'The answer seems to be in {found}, but {asked} was asked for.',
  unasked: 'The answer does not seem to be in English, as a stream is when no language is sent.',
  unnamed: 'The answer does not seem to be in {asked}, which was asked for.',
  nextStep:
    'Re-run it. If the language is wrong again, ask the platform team to check translation.',
});

export const wrongLanguage: Rule = {
  code: 'wrong-language',
  severity: 'warning',
  basis: 'suspected',
  owner: 'platform',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    if (turn.outcome !== 'complete' || translationFailed.find(turn)) return null;
    const slip = languageSlip(turn);
    if (!slip?.isWhole) return null;
    const [found, asked] = [languageNames[slip.language], languageName(slip.expected)];
    const notAsAsked = found ? says.message({ found, asked }) : says.unnamed({ asked });
    return {
      message: turn.question?.language ? notAsAsked : says.unasked,
      ...inAnswer(turn, slip.spans),
      nextStep: says.nextStep,
    };
  },
};
