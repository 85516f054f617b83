import type { StepOutcome } from '#contract/connection-check';
import { definePhrases, type Words } from '#contract/phrase';

const says = definePhrases('check-step', {
  noSignIn: 'This deployment is set up without a sign-in.',
});

// A step fails by refusing. These are its other outcomes.

export const passed = (detail: Words): StepOutcome => ({ state: 'passed', detail });

export const skipped = (detail: Words): StepOutcome => ({ state: 'skipped', detail });

export const warning = (code: string, message: Words, nextStep: Words): StepOutcome => ({
  state: 'warning',
  problem: { code, message, nextStep },
});

export const withoutSignIn = skipped(says.noSignIn);
