import { inEnvelope } from './check';
import type { Check } from './check';

export const queryTranslationFailed: Check = (turn) => {
  if (!turn.envelope?.queryTranslationStatus?.startsWith('fallback')) return null;
  return {
    code: 'query-translation-failed',
    severity: 'warning',
    basis: 'observed',
    message:
      'The question could not be translated into English, so the search ran on the untranslated words.',
    ...inEnvelope(turn),
    owner: 'platform team',
    nextStep:
      'Ask it in English to confirm, then have the platform team check the translation service.',
  };
};
