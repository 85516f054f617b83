import type { StepFinding } from '#contract/connection-check';

// A step fails by refusing. These are its other findings.

export const passed = (detail: string): StepFinding => ({ state: 'passed', detail });

export const skipped = (detail: string): StepFinding => ({ state: 'skipped', detail });

export const warning = (code: string, message: string, nextStep: string): StepFinding => ({
  state: 'warning',
  problem: { code, message, nextStep },
});

export const withoutSignIn = skipped('This deployment is set up without a sign-in.');
