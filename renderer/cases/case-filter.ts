import type { Case } from '#contract/case';
import { isUnresolved, type CaseState } from '#contract/case-history';
import type { Cause } from '#contract/cause';
import type { Owner } from '#contract/finding';

/** As the form holds it: blank means "any". */
export const noCaseFilter = {
  caseState: '' as CaseState | 'any' | 'unresolved' | 'worth-verifying' | '',
  cause: '' as Cause | '',
  owner: '' as Owner | '',
};
export type CaseFilter = typeof noCaseFilter;

function isIn({ state, changes }: Case, wanted: CaseFilter['caseState']): boolean {
  if (wanted === 'unresolved') return isUnresolved(state);
  if (wanted === 'worth-verifying') return changes.length > 0;
  return wanted === '' || wanted === 'any' || wanted === state;
}

/** Undefined where the filter asks nothing about cases. */
export const turnsMatching = (cases: readonly Case[], { caseState, cause, owner }: CaseFilter) =>
  caseState || cause || owner
    ? cases
        .filter((each) => isIn(each, caseState))
        .filter((each) => (!cause || each.cause === cause) && (!owner || each.owner === owner))
        .map(({ turnId }) => turnId)
    : undefined;
