import { resultStatuses } from '#contract/suite-run';
import type { CauseGroup, QuestionResult, ResultStatus, RunReport } from '#contract/suite-run';

const order = Object.keys(resultStatuses);
const byStatus = (a: { status: ResultStatus }, b: { status: ResultStatus }) =>
  order.indexOf(a.status) - order.indexOf(b.status);

/** Puts regressions first, and counts the questions that share a status or a cause. */
export function summarise(
  inSuiteOrder: QuestionResult[],
): Pick<RunReport, 'results' | 'counts' | 'groups'> {
  const results = inSuiteOrder.toSorted(byStatus);
  const counts: RunReport['counts'] = {};
  const groups = new Map<string, CauseGroup>();
  for (const { status, causes } of results) {
    counts[status] = (counts[status] ?? 0) + 1;
    for (const cause of causes) {
      const group = groups.get(cause) ?? { cause, status, questions: 0 };
      group.questions++;
      groups.set(cause, group);
    }
  }
  const ranked = [...groups.values()].sort((a, b) => byStatus(a, b) || b.questions - a.questions);
  return { results, counts, groups: ranked };
}
