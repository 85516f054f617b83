import { inEnvelope } from './rule';
import type { Check } from './rule';

export const queryTranslationFailed: Check = (turn) => {
  if (!turn.envelope?.queryTranslationStatus?.startsWith('fallback')) return null;
  return {
    code: 'query-translation-failed',
    severity: 'warning',
    basis: 'observed',
    message:
      'The question could not be translated into English, so the search ran on the untranslated words.',
    ...inEnvelope(turn),
    owner: 'platform',
    nextStep:
      'Ask it in English to confirm, then have the platform team check the translation service.',
  };
};
