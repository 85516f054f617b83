import { definePhrases } from '#contract/phrase';
import type { Check, CheckedQuestion } from '#contract/suite';
import { resultStatuses } from '#contract/suite-run';
import type { Gate, QuestionResult, RunReport, SuiteRun } from '#contract/suite-run';

const says = definePhrases('gate', {
  running: 'The run is still going on.',
  stopped:
    'The run does not pass: it stopped with {answered, number} of {total, number} answers in.',
  empty: 'The run does not pass: none of its questions is left.',
  unjudged:
    'The run does not pass: {count, number} of {total, plural, one {# question} other {# questions}} could not be judged.',
  tooFew:
    'The run does not pass: {count, number} of {total, plural, one {# question} other {# questions}} passed, and {share} must.',
  enough:
    'The run passes: {count, number} of {total, plural, one {# question} other {# questions}} passed, and {share} must.',
  all: 'The run passes: every question passed.',
  everyOne: 'all',
  percent: '{percent, number}%',
});

/** A question's own checks, and those that the gate adds. */
export function checksUnder(gate: Gate, { checks, referenceAnswer }: CheckedQuestion): Check[] {
  const has = (kind: Check['kind']) => checks.some((check) => check.kind === kind);
  const added: Check[] = [];
  if (gate.requireAnswer && !has('abstains')) added.push({ kind: 'answers' });
  if (gate.requireFigures && referenceAnswer) added.push({ kind: 'reference-figures' });
  return [...checks, ...added];
}

/** A run that is stopped, or mostly not judged, never passes, whatever share is asked for. */
export function decide(
  { running, answered, total: wanted, gate: { minPass } }: SuiteRun,
  results: Pick<QuestionResult, 'status'>[],
): RunReport['decision'] {
  const total = results.length;
  if (answered < wanted) {
    const reason = running ? says.running : says.stopped({ answered, total: wanted });
    return { passed: false, reason };
  }
  if (total === 0) return { passed: false, reason: says.empty };
  const unjudged = results.filter(({ status }) => status === 'unjudged').length;
  if (unjudged > total / 2) {
    return { passed: false, reason: says.unjudged({ count: unjudged, total }) };
  }
  const count = results.filter(({ status }) => resultStatuses[status].passes).length;
  if (count === total) return { passed: true, reason: says.all };
  const passed = count / total >= minPass;
  const share = minPass === 1 ? says.everyOne : says.percent({ percent: minPass * 100 });
  return { passed, reason: (passed ? says.enough : says.tooFew)({ count, total, share }) };
}
