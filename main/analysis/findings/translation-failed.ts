import { definePhrases } from '#contract/phrase';
import { translationFailedCode } from '../../protocol/server-error';
import { inSignals, type Rule } from './rule';

const says = definePhrases('translation-failed', {
  label: 'Translation failed',
  message: 'The translation failed, so the citizen got some or all of the answer in English.',
  nextStep: 'Open Health and check the translation service, then tell the platform team.',
});

/** How a reply that is not streamed says so. */
const failedStatuses = new Set<unknown>(['failed', 'refused']);

export const translationFailed: Rule = {
  code: 'translation-failed',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const place = inSignals(
      turn,
      ({ error, envelope }) =>
        error?.code === translationFailedCode ||
        failedStatuses.has(envelope?.otherKeys.translation_status),
    );
    if (place.frames.length === 0) return null;
    return {
      message: says.message,
      ...place,
      nextStep: says.nextStep,
    };
  },
};
