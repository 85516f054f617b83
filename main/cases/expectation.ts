import type { DecodedTurn } from '#contract/turn';
import { checksOf, type Expectation } from './case-checks';
import type { StoredCase } from './store/case-rows';

/** The suite's checks count while they ask for some wording, so that verifying and the gate agree. */
export function expectationOf(
  { explanation, suiteChecks }: StoredCase,
  turn: DecodedTurn,
): Expectation {
  const isTelling = suiteChecks.some(({ kind }) => kind === 'contains');
  return { turn, explanation, checks: isTelling ? suiteChecks : checksOf(turn, explanation) };
}
