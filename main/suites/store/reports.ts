import type { RunReport } from '#contract/suite-run';
import type { Database } from '../../storage/database';
import type { ProcessLocks } from '../../storage/process-locks';
import { questionResult } from '../results/question-result';
import { summarise } from '../results/summarise';
import { heldAnswers } from './held-answers';
import { readQuestions } from './question-rows';
import { inRun, readRun } from './run-rows';

export interface ReportQuery {
  runId: string;
  /** Null for the baselines. */
  earlierRunId: string | null;
  withAnswers?: boolean;
}

export function reports(database: Database, locks: ProcessLocks) {
  return {
    /** Judged now, by the checks as they stand: correcting a check needs no new run. */
    runReport({ runId, earlierRunId, withAnswers }: ReportQuery): RunReport {
      const run = readRun(database, locks, runId);
      const answersIn = (answeredIn: string | null) =>
        heldAnswers(database, `${inRun} AND run_id IS :answeredIn`, { runId, answeredIn });
      const [now, before] = [answersIn(runId), answersIn(earlierRunId)];
      const results = readQuestions(database, inRun, { runId }).map((held, index) => {
        const { key } = held;
        const { answer, ...result } = questionResult(
          held,
          now.get(key) ?? [],
          before.get(key) ?? [],
        );
        return { ...result, number: index + 1, ...(withAnswers && { answer }) };
      });
      const [suite] = database.all<{ name: string }>('SELECT name FROM suites WHERE id = :id', {
        id: run.suiteId,
      });
      return {
        suiteName: suite?.name ?? '',
        run,
        earlierRun: earlierRunId === null ? null : readRun(database, locks, earlierRunId),
        ...summarise(results),
      };
    },
  };
}
