import { definePhrases } from '#contract/phrase';
import { searchedUntranslated } from '../search/search-advice';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('query-translation-failed', {
  label: 'Question not translated',
  message:
    'The question could not be translated into English, so the search ran on the untranslated words.',
  nextStep:
    'Ask it in English to confirm, then have the platform team check the translation service.',
});

export const queryTranslationFailed: Rule = {
  code: 'query-translation-failed',
  severity: 'warning',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    if (!searchedUntranslated(turn)) return null;
    return {
      message: says.message,
      ...inEnvelope(turn),
      nextStep: says.nextStep,
    };
  },
};
