import { languageName } from '#contract/languages';
import { detectableLanguages, detectLanguage } from '../detect-language';
import { translationFailed } from './translation-failed';
import type { Check } from './rule';

export const wrongLanguage: Check = (turn) => {
  const asked = turn.question?.language?.split('-')[0];
  if (turn.outcome !== 'complete' || turn.product === 'opea') return null;
  if (!asked || !detectableLanguages.has(asked) || translationFailed(turn)) return null;
  const found = detectLanguage(turn.answer);
  if (!found || found === asked) return null;
  if (found === 'EN' && turn.stored) return null;
  // ChatQnA streams in English by design; the backend does the translating.
  if (found === 'EN' && turn.route === 'direct' && turn.dialect !== 'json') return null;
  return {
    code: 'wrong-language',
    severity: 'warning',
    basis: 'suspected',
    message: `The answer seems to be in ${languageName(found)}, but ${languageName(asked)} was asked for.`,
    frames: [],
    spans: [],
    owner: 'platform',
    nextStep:
      'Re-run it. If the language is wrong again, ask the platform team to check translation.',
  };
};
