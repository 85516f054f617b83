import { languageName } from '#contract/languages';
import { definePhrases } from '#contract/phrase';
import { detectableLanguages, detectLanguage } from '../detect-language';
import { translationFailed } from './translation-failed';
import { type Rule } from './rule';

const says = definePhrases('wrong-language', {
  label: 'Wrong language',
  message: 'The answer seems to be in {found}, but {asked} was asked for.',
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
    const asked = turn.question?.language?.split('-')[0];
    if (turn.outcome !== 'complete' || turn.product === 'opea') return null;
    if (!asked || !detectableLanguages.has(asked) || translationFailed.find(turn)) return null;
    const found = detectLanguage(turn.answer);
    if (!found || found === asked) return null;
    if (found === 'EN' && turn.stored) return null;
    // ChatQnA streams in English by design; the backend does the translating.
    if (found === 'EN' && turn.route === 'direct' && turn.dialect !== 'json') return null;
    return {
      message: says.message({ found: languageName(found), asked: languageName(asked) }),
      frames: [],
      spans: [],
      nextStep: says.nextStep,
    };
  },
};
