import type { Problem } from '#contract/problem';
import { gateSchema, type SuiteRun } from '#contract/suite-run';
import type { Database } from '../../storage/database';
import type { ProcessLocks } from '../../storage/process-locks';
import { refuseMissing } from './question-rows';

interface RunRow extends Omit<SuiteRun, 'gate' | 'total' | 'running' | 'problem'> {
  gate: string;
  questions: number;
  process: string | null;
  problem: string | null;
}

/** A condition on `suite_questions`: those that the suite had when the run `:runId` began. */
export const beforeRun = `suite_id = (SELECT suite_id FROM suite_runs WHERE id = :runId)
  AND key <= (SELECT last_question FROM suite_runs WHERE id = :runId)`;

/** Those of them that the run still covers. */
export const inRun = `${beforeRun}
  AND key NOT IN (SELECT question_key FROM suite_rewordings WHERE run_id = :runId)`;

/** Newest first. */
export const readRuns = (
  database: Database,
  locks: ProcessLocks,
  column: 'id' | 'suite_id',
  id: string,
): SuiteRun[] =>
  database
    .all<RunRow>(
      `SELECT id, suite_id AS suiteId, deployment_id AS deploymentId, repeats, gate, process,
         problem, deployment_name AS deploymentName, started_at AS startedAt,
         (SELECT count(*) FROM suite_answers WHERE run_id = runs.id AND settled = 1) AS answered,
         (SELECT count(*) FROM suite_rewordings WHERE run_id = runs.id) AS reworded,
         (SELECT count(*) FROM suite_questions
          WHERE suite_id = runs.suite_id AND key <= last_question) AS questions
       FROM suite_runs AS runs WHERE ${column} = :id ORDER BY rowid DESC`,
      { id },
    )
    .map(({ gate, questions, process, problem, ...run }) => ({
      ...run,
      gate: gateSchema.parse(JSON.parse(gate)),
      total: (questions - run.reworded) * run.repeats,
      running: process !== null && locks.isAlive(process),
      problem: problem === null ? null : (JSON.parse(problem) as Problem),
    }));

export const readRun = (database: Database, locks: ProcessLocks, id: string) =>
  readRuns(database, locks, 'id', id)[0] ?? refuseMissing('run');
