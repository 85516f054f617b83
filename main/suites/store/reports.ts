import type { RunReport, SuiteRun } from '#contract/suite-run';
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

export const reports = (database: Database) => ({
  /** Judged now, by the checks as they stand: correcting a check needs no new run. */
  runReport({ run, earlierRun, withAnswers }: ReportQuery): RunReport {
    const runId = run.id;
    const answersIn = (answeredIn: string | null) =>
      heldAnswers(database, `${inRun} AND run_id IS :answeredIn`, { runId, answeredIn });
    const [now, before] = [answersIn(runId), answersIn(earlierRun?.id ?? null)];
    const numbers = new Map(
      database
        .all<{ key: number }>(`SELECT key FROM suite_questions WHERE ${beforeRun} ORDER BY key`, {
          runId,
        })
        .map(({ key }, index) => [key, index + 1]),
    );
    const results = readQuestions(database, inRun, { runId }).map((held) => {
      const { key } = held;
      const { answer, ...result } = questionResult(
        held,
        run,
        now.get(key) ?? [],
        before.get(key) ?? [],
      );
      return { ...result, number: numbers.get(key) ?? 0, ...(withAnswers && { answer }) };
    });
    const [suite] = database.all<{ name: string }>('SELECT name FROM suites WHERE id = :id', {
      id: run.suiteId,
    });
    const decision = decide(run, results);
    return { suiteName: suite?.name ?? '', run, earlierRun, decision, ...summarise(results) };
  },
});
