import { definePhrases, type Words } from '#contract/phrase';
import type { DecodedTurn } from '#contract/turn';

/** `reason` is a sentence without its full stop, since the server's own words may follow it. */
export type Explanation = [code: string, reason: Words, nextStep: Words];

/** The same error means different things on another route, or at another point of the answer. */
export type Circumstances = Pick<DecodedTurn, 'route' | 'question' | 'answer'>;

export const advice = definePhrases('advice', {
  checkHealth: 'Open Health to see which service is down, and tell the platform team.',
  checkAddress: 'Check the deployment’s address and route in Settings.',
});
