import type { Check, HeldTurn, SuiteQuestion } from '#contract/suite';
import type { MeasuredTurn, QuestionResult, ResultStatus } from '#contract/suite-run';
import { counted } from '#contract/wording';
import { compareSources, namesOf } from '../../analysis/comparison/compare-sources';
import { judge, type Objection } from '../checks/judge';
import type { Observation } from '../checks/observation';

export interface HeldAnswer extends HeldTurn {
  seen: Observation;
  /** How often the server answered 429 before this. */
  refusals: number;
}

interface JudgedAnswer extends HeldAnswer {
  /** One for each check. */
  objections: (Objection | null)[];
  /** 0: it passed; 1: a check could not be judged; 2: a check failed. */
  gravity: number;
}

function judgeAnswer(checks: Check[], answer: HeldAnswer): JudgedAnswer {
  const objections = checks.map((check) => judge(check, answer.seen));
  const gravities = objections.map((found) => (found ? (found.state === 'failed' ? 2 : 1) : 0));
  return { ...answer, objections, gravity: Math.max(0, ...gravities) };
}

const worstOf = (answers: JudgedAnswer[]) => answers.toSorted((a, b) => b.gravity - a.gravity)[0];

const measured = ({ sessionId, turnId, seen }: HeldAnswer): MeasuredTurn => ({
  sessionId,
  turnId,
  confidence: seen.confidence,
  firstTextMs: seen.firstTextMs,
});

function lostSources(before: Observation | undefined, now: Observation): string[] {
  if (!before?.sources || !now.sources || now.outcome !== 'complete') return [];
  return namesOf(compareSources(before.sources, now.sources), 'lost');
}

const loss = (name: string) => ({ cause: `lost ${name}`, detail: `It no longer cites ${name}.` });

/** Judges a question's answers in one run, and holds them against those it had before. */
export function questionResult(
  { key, question, checks }: Pick<SuiteQuestion, 'key' | 'question' | 'checks'>,
  answers: HeldAnswer[],
  earlierAnswers: HeldAnswer[],
): Omit<QuestionResult, 'number'> {
  const now = answers.map((answer) => judgeAnswer(checks, answer));
  const before = earlierAnswers.map((answer) => judgeAnswer(checks, answer));
  const [worst, reference] = [worstOf(now), worstOf(before)];
  const passedBefore = (index: number) =>
    before.length > 0 && before.every(({ objections }) => !objections[index]);

  let regressed = false;
  const remarks = new Map<string, { cause: string; detail: string }>();
  for (const { objections, seen } of now) {
    for (const [index, check] of checks.entries()) {
      const objection = objections[index];
      if (!objection) continue;
      const isNew = objection.state === 'failed' && passedBefore(index);
      const isLoss = isNew && check.kind === 'cites' && seen.outcome === 'complete';
      const remark = isLoss ? loss(check.source) : objection;
      regressed ||= isNew;
      if (!remarks.has(remark.cause)) remarks.set(remark.cause, remark);
    }
  }
  const losses = now.flatMap(({ seen }) => lostSources(reference?.seen, seen)).map(loss);
  for (const remark of losses) remarks.set(remark.cause, remark);

  function status(): ResultStatus {
    if (!worst) return 'unasked';
    if (worst.gravity === 2) return regressed ? 'regressed' : 'failed';
    if (worst.gravity === 1) return 'unjudged';
    if (reference?.gravity === 2) return 'fixed';
    return losses.length > 0 ? 'changed' : 'passed';
  }

  const details = Array.from(remarks.values(), ({ detail }) => detail);
  const refusals = answers.reduce((sum, answer) => sum + answer.refusals, 0);
  if (refusals > 0) details.push(`It was sent again after ${counted(refusals, 'refusal')} (429).`);
  return {
    key,
    question: question.text,
    language: question.language,
    status: status(),
    passes: now.filter(({ gravity }) => gravity === 0).length,
    answers: now.length,
    causes: [...remarks.keys()],
    details,
    turn: worst ? measured(worst) : null,
    reference: reference ? measured(reference) : null,
    answer: worst?.seen.answer,
  };
}
