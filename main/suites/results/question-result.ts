import { uniqBy } from 'es-toolkit';
import { definePhrases } from '#contract/phrase';
import type { Check, CheckedQuestion, HeldTurn } from '#contract/suite';
import type { MeasuredTurn, QuestionResult, ResultStatus, SuiteRun } from '#contract/suite-run';
import { judge, type Objection } from '../checks/judge';
import type { Observation } from '../checks/observation';
import { remark, summaries, type Remark } from '../checks/remarks';
import { changesSince, lostSource } from './changes';
import { checksUnder } from './gate';

const says = definePhrases('result', {
  refusals: 'It was sent again after {refusals, plural, one {# refusal} other {# refusals}} (429).',
  outage: 'It met an outage, and is asked again when the run is resumed. {problem}',
  withoutRepository: 'The document repository was down.',
  unfinished: 'The run has {answers} of its {repeats} answers, and stopped before the rest.',
  waiting: 'The run has {answers} of its {repeats} answers so far.',
});

export interface HeldAnswer extends HeldTurn {
  seen: Observation;
  /** False where it met an outage, which says nothing of the answer. */
  settled: boolean;
  /** How often the server answered 429 before this. */
  refusals: number;
}

interface JudgedAnswer extends HeldAnswer {
  /** One for each check. */
  objections: (Objection | null)[];
  /** 0: it passed; 1: a check could not be judged; 2: a check failed. */
  gravity: number;
}

const judgeSettled = (checks: Check[], answers: HeldAnswer[], referenceAnswer?: string) =>
  answers
    .filter(({ settled }) => settled)
    .map((answer): JudgedAnswer => {
      const objections = checks.map((check) => judge(check, answer.seen, referenceAnswer));
      const gravities = objections.map((found) => (found ? (found.state === 'failed' ? 2 : 1) : 0));
      return { ...answer, objections, gravity: Math.max(0, ...gravities) };
    });

const worstOf = (answers: JudgedAnswer[]) => answers.toSorted((a, b) => b.gravity - a.gravity)[0];

const measured = ({ sessionId, turnId, seen }: HeldAnswer): MeasuredTurn => ({
  sessionId,
  turnId,
  confidence: seen.confidence,
  firstTextMs: seen.firstTextMs,
});

type RunFacts = Pick<SuiteRun, 'gate' | 'repeats' | 'running'>;

/** Why a question that was asked still lacks answers. */
function shortfall({ repeats, running }: RunFacts, answers: HeldAnswer[]): Remark[] {
  const unsettled = answers.find(({ settled }) => !settled);
  if (unsettled) {
    const problem = unsettled.seen.problem?.message ?? says.withoutRepository;
    return [remark('outage', '', summaries.outage, says.outage({ problem }))];
  }
  if (answers.length === 0 || answers.length >= repeats) return [];
  const detail = (running ? says.waiting : says.unfinished)({ answers: answers.length, repeats });
  return [remark('unfinished', '', summaries.unfinished, detail)];
}

/** Judges a question's answers in one run, and holds them against those it had before. */
export function questionResult(
  held: CheckedQuestion & { key: number },
  run: RunFacts,
  answers: HeldAnswer[],
  earlierAnswers: HeldAnswer[],
): Omit<QuestionResult, 'number'> {
  const checks = checksUnder(run.gate, held);
  const now = judgeSettled(checks, answers, held.referenceAnswer);
  const before = judgeSettled(checks, earlierAnswers, held.referenceAnswer);
  const [worst, reference] = [worstOf(now), worstOf(before)];
  const passedBefore = (index: number) =>
    before.length > 0 && before.every(({ objections }) => !objections[index]);

  const objections = now.flatMap(({ objections, seen }) =>
    checks.flatMap((check, index) => {
      const objection = objections[index];
      if (!objection) return [];
      const isNew = objection.state === 'failed' && passedBefore(index);
      const isLoss = isNew && check.kind === 'cites' && seen.outcome === 'complete';
      return { isNew, ...(isLoss ? lostSource(check.source) : objection) };
    }),
  );
  const changes = now.map(({ seen }) => changesSince(reference?.seen, seen));
  const changed = now[changes.findIndex(({ length }) => length > 0)];
  const lacking = shortfall(run, answers);
  const remarks = uniqBy(
    [...objections, ...changes.flat(), ...lacking],
    ({ symptom }) => symptom.id,
  );

  function status(): ResultStatus {
    if (worst?.gravity === 2) return objections.some(({ isNew }) => isNew) ? 'regressed' : 'failed';
    if (worst?.gravity === 1 || lacking.length > 0) return 'unjudged';
    if (!worst) return 'unasked';
    if (reference?.gravity === 2) return 'fixed';
    return changed ? 'changed' : 'passed';
  }

  const details = remarks.map(({ detail }) => detail);
  const refusals = answers.reduce((sum, answer) => sum + answer.refusals, 0);
  if (refusals > 0) details.push(says.refusals({ refusals }));
  const shown = worst?.gravity ? worst : (changed ?? worst ?? answers[0]);
  return {
    key: held.key,
    question: held.question.text,
    language: held.question.language,
    status: status(),
    passes: now.filter(({ gravity }) => gravity === 0).length,
    answers: now.length,
    symptoms: remarks.map(({ symptom }) => symptom),
    details,
    turn: shown ? measured(shown) : null,
    reference: reference ? measured(reference) : null,
    answer: shown?.seen.answer,
  };
}
