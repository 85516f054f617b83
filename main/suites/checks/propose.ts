import type { Question } from '#contract/question';
import { basicChecks, checkSchema, type Check } from '#contract/suite';
import type { Observation } from './observation';

const mostSources = 10;
const confidenceSlack = 0.1;
const slownessSlack = 3;
const leastFirstTextSeconds = 5;

/** Checks that this answer passes, with room for the ordinary variation between runs. */
function measuredChecks(question: Question, seen: Observation): Check[] {
  if (seen.outcome !== 'complete') return [];
  const checks: Check[] = [];
  for (const { id, name = id } of seen.sources?.slice(0, mostSources) ?? []) {
    if (name) checks.push({ kind: 'cites', source: name, ...(id && { id }) });
  }
  const confidence = Math.round(((seen.confidence ?? 0) - confidenceSlack) * 100) / 100;
  if (seen.abstained) checks.push({ kind: 'abstains' });
  else if (confidence > 0) checks.push({ kind: 'min-confidence', confidence });
  const { language, firstTextMs } = seen;
  if (language && language === (question.language?.split('-')[0] ?? language)) {
    checks.push({ kind: 'language', language });
  }
  if (firstTextMs !== null) {
    const seconds = Math.ceil((firstTextMs * slownessSlack) / 1000);
    checks.push({ kind: 'first-text', seconds: Math.max(seconds, leastFirstTextSeconds) });
  }
  // A server may send a name that no check can hold.
  return checks.filter((check) => checkSchema.safeParse(check).success);
}

const subjectOf = (check: Check) =>
  check.kind === 'cites' ? `cites ${check.source.toLowerCase()}` : check.kind;

/** The subjects that `before` checks and `after` does not. */
export function removedSubjects(before: Check[], after: Check[]): string[] {
  const present = new Set(after.map(subjectOf));
  return before.map(subjectOf).filter((subject) => !present.has(subject));
}

export interface CheckHistory {
  checks: Check[];
  /** The subjects of the checks that the operator removed. */
  removedChecks: string[];
}

/**
 * A question's checks once `next` is its baseline. Those that the operator wrote stay, and one that
 * the operator removed does not come back.
 */
export function proposeChecks(
  question: Question,
  next: Observation,
  { checks, removedChecks }: CheckHistory = { checks: basicChecks, removedChecks: [] },
  previous?: Observation,
): CheckHistory {
  const own = checks.filter((check) => !check.proposed);
  // Format 1 and edited files record no removals, but their baseline shows what it had proposed.
  const unrecorded = previous ? removedSubjects(measuredChecks(question, previous), checks) : [];
  const removed = [...new Set([...removedChecks, ...unrecorded])];
  const settled = new Set([...own.map(subjectOf), ...removed]);
  const proposals = measuredChecks(question, next)
    .filter((check) => !settled.has(subjectOf(check)))
    .map((check): Check => ({ ...check, proposed: true }));
  const all = [...own, ...proposals];
  return { checks: all.length > 0 ? all : basicChecks, removedChecks: removed };
}
