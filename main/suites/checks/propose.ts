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

/**
 * A question's checks once `next` is its baseline. Those that the operator wrote stay, and a
 * proposal that the operator removed does not come back.
 */
export function proposeChecks(
  question: Question,
  next: Observation,
  current: Check[] = basicChecks,
  previous?: Observation,
): Check[] {
  const own = current.filter((check) => !check.proposed);
  const present = new Set(current.map(subjectOf));
  const removed = (previous ? measuredChecks(question, previous) : []).filter(
    (check) => !present.has(subjectOf(check)),
  );
  const settled = new Set([...own, ...removed].map(subjectOf));
  const proposals = measuredChecks(question, next)
    .filter((check) => !settled.has(subjectOf(check)))
    .map((check): Check => ({ ...check, proposed: true }));
  return own.length + proposals.length > 0 ? [...own, ...proposals] : basicChecks;
}
