import { translationFailedCode } from '../../protocol/server-error';
import { inFrames } from './rule';
import type { Check } from './rule';

/** How a reply that is not streamed says so. */
const failedStatuses = new Set<unknown>(['failed', 'refused']);

export const translationFailed: Check = (turn) => {
  const place = inFrames(
    turn,
    ({ error, envelope }) =>
      error?.code === translationFailedCode ||
      failedStatuses.has(envelope?.otherKeys.translation_status),
  );
  if (place.frames.length === 0) return null;
  return {
    code: 'translation-failed',
    severity: 'fault',
    basis: 'observed',
    message: 'The translation failed, so the citizen got some or all of the answer in English.',
    ...place,
    owner: 'platform',
    nextStep: 'Open Health and check the translation service, then tell the platform team.',
  };
};
