import { definePhrases } from './phrase';
import type { Words } from './phrase';
import type { Problem } from './problem';

/** In the order in which they are checked. */
export const checkSteps = definePhrases('checkStep', {
  address: 'Address',
  proxy: 'Proxy',
  certificate: 'Certificate',
  discovery: 'Discovery',
  issuer: 'Issuer',
  clock: 'Clock',
  keychain: 'Keychain',
  token: 'Token',
  api: 'API',
});
export type CheckStep = keyof typeof checkSteps;

/** `skipped`: the step does not apply, or nothing could be measured. */
export type StepOutcome =
  | { state: 'passed' | 'skipped'; detail: Words }
  | { state: 'warning' | 'failed'; problem: Problem };

export type StepResult = StepOutcome & { step: CheckStep };
