import type { BatchWait } from '#contract/batch';
import { problemOf, ProblemError, type Problem } from '#contract/problem';
import type { SavedTurn } from '#contract/session';
import type { RunPlan, RunProgress } from '#contract/suite-run';
import type { Deployment } from '#contract/deployment';
import { mostRefusals } from '../pacing/pacer';
import { estimateBatch } from '../pacing/rate';
import type { PacingStore } from '../pacing/store/pacing-tables';
import { Batch, type BatchParts } from '../sessions/batch';
import type { SuiteStore } from './store/suite-tables';
import type { Attempt } from './store/runs';

const mostUnreachedRunning = 3;

/** With these, every further question would wait out the idle limit, or be refused again. */
const stoppingProblems = ['only-keep-alives', 'token-rejected', 'rate-limited'];

/** The question never got as far as the chatbot, so a resumed run asks it again. */
const isUnreached = ({ response, problem }: SavedTurn) =>
  !response ||
  [401, 429].includes(response.status) ||
  stoppingProblems.includes(problem?.code ?? '');

export async function planRun(
  store: { suites: SuiteStore; pacing: PacingStore },
  suiteId: string,
  deployment: Deployment,
  answers: number,
  rate?: number,
): Promise<RunPlan> {
  return {
    ...(await estimateBatch(store.pacing, deployment, answers, rate)),
    answers,
    citizenQuestions: await store.suites.citizenQuestions(suiteId, deployment.id),
  };
}

export interface RunParts extends Omit<BatchParts, 'store' | 'onWait'> {
  store: { suites: SuiteStore; pacing: PacingStore };
  runId: string;
  onProgress: (progress: RunProgress) => void;
}

/**
 * Asks what a run still lacks, until it is whole or the signal aborts. If it has to stop by
 * itself, the run keeps the reason. Calling it again resumes.
 */
export async function runSuite({ runId, onProgress, ...parts }: RunParts): Promise<void> {
  const { store, signal } = parts;
  const attempts = await store.suites.claimRun(runId);
  let problem: Problem | null = null;
  try {
    const run = await store.suites.suiteRun(runId);
    let { answered } = run;
    const tell = (wait: BatchWait | null) =>
      onProgress({ runId, answered, total: run.total, wait });
    const batch = new Batch({ ...parts, store: store.pacing, onWait: tell });
    let unreachedRunning = 0;
    tell(null);
    for (const attempt of attempts) {
      const turn = await answer(parts, batch, attempt);
      if (!turn) continue;
      unreachedRunning = isUnreached(turn) ? unreachedRunning + 1 : 0;
      if (unreachedRunning === 0) answered++;
      tell(null);
      const hopeless =
        unreachedRunning === mostUnreachedRunning ||
        stoppingProblems.includes(turn.problem?.code ?? '');
      if (hopeless && turn.problem) throw new ProblemError(turn.problem);
    }
  } catch (error) {
    if (!signal.aborted) problem = problemOf(error);
  } finally {
    await store.suites.releaseRun(runId, problem);
  }
}

/** A 429 means that the question was not taken, so it is sent again when the server allows. */
async function answer(
  { store, signal }: Pick<RunParts, 'store' | 'signal'>,
  batch: Batch,
  attempt: Attempt,
): Promise<SavedTurn | null> {
  for (let refusals = 0; ; refusals++) {
    const asking = await store.suites.beginAnswer(attempt);
    if (!asking) return null;
    const turn = await batch.ask(asking);
    if (turn.outcome === 'cancelled' || turn.outcome === 'interrupted') {
      throw signal.aborted ? signal.reason : new Error('The answer was stopped.');
    }
    if (turn.response?.status === 429 && refusals < mostRefusals) continue;
    await store.suites.keepAnswer(attempt, turn.id, { settled: !isUnreached(turn), refusals });
    return turn;
  }
}
