import { resultStatuses } from '#contract/suite-run';
import type { SymptomGroup, QuestionResult, ResultStatus, RunReport } from '#contract/suite-run';

const order = Object.keys(resultStatuses);
const byStatus = (a: { status: ResultStatus }, b: { status: ResultStatus }) =>
  order.indexOf(a.status) - order.indexOf(b.status);

/** Puts regressions first, and counts the questions that share a status or a symptom. */
export function summarise(
  inSuiteOrder: QuestionResult[],
): Pick<RunReport, 'results' | 'counts' | 'groups'> {
  const results = inSuiteOrder.toSorted(byStatus);
  const counts: RunReport['counts'] = {};
  const groups = new Map<string, SymptomGroup>();
  for (const { status, symptoms } of results) {
    counts[status] = (counts[status] ?? 0) + 1;
    for (const symptom of symptoms) {
      const group = groups.get(symptom.id) ?? { ...symptom, status, questions: 0 };
      group.questions++;
      groups.set(symptom.id, group);
    }
  }
  const ranked = [...groups.values()].sort((a, b) => byStatus(a, b) || b.questions - a.questions);
  return { results, counts, groups: ranked };
}
