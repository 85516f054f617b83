import { setImmediate as letOthersIn } from 'node:timers/promises';
import type { QuestionResult, RunReport, SuiteRun } from '#contract/suite-run';
import type { Database } from '../../storage/database';
import { decide } from '../results/gate';
import { questionResult } from '../results/question-result';
import { summarise } from '../results/summarise';
import { heldAnswers } from './held-answers';
import { readQuestions } from './question-rows';
import { beforeRun, inRun } from './run-rows';

export interface ReportQuery {
  run: SuiteRun;
  /** Null for the baselines. */
  earlierRun: SuiteRun | null;
  withAnswers?: boolean;
}

const sliceMs = 20;

export const reports = (database: Database) => ({
  /**
   * Judged now, by the checks as they stand: correcting a check needs no new run. A large report
   * takes seconds, so the store's other calls are served in between.
   */
  async runReport({ run, earlierRun, withAnswers }: ReportQuery): Promise<RunReport> {
    const runId = run.id;
    const answersTo = (key: number, answeredIn: string | null) =>
      heldAnswers(database, 'key = :key AND run_id IS :answeredIn', { key, answeredIn }).get(key) ??
      [];
    const numbers = new Map(
      database
        .all<{ key: number }>(`SELECT key FROM suite_questions WHERE ${beforeRun} ORDER BY key`, {
          runId,
        })
        .map(({ key }, index) => [key, index + 1]),
    );
    const results: QuestionResult[] = [];
    let sliceEnd = performance.now() + sliceMs;
    for (const held of readQuestions(database, inRun, { runId })) {
      const { key } = held;
      const [now, before] = [answersTo(key, runId), answersTo(key, earlierRun?.id ?? null)];
      const { answer, ...result } = questionResult(held, run, now, before);
      results.push({ ...result, number: numbers.get(key) ?? 0, ...(withAnswers && { answer }) });
      if (performance.now() < sliceEnd) continue;
      await letOthersIn();
      sliceEnd = performance.now() + sliceMs;
    }
    const [suite] = database.all<{ name: string }>('SELECT name FROM suites WHERE id = :id', {
      id: run.suiteId,
    });
    const decision = decide(run, results);
    return { suiteName: suite?.name ?? '', run, earlierRun, decision, ...summarise(results) };
  },
});
