import type { Problem } from '#contract/problem';
import type { SuiteRun } from '#contract/suite-run';
import type { Database } from '../../storage/database';
import type { ProcessLocks } from '../../storage/process-locks';
import { refuseMissing } from './question-rows';

type RunRow = Omit<SuiteRun, 'running' | 'problem'> & Record<'owner' | 'problem', string | null>;

/** A condition on `suite_questions`: those that the run `:runId` covers. */
export const inRun = `suite_id = (SELECT suite_id FROM suite_runs WHERE id = :runId)
  AND key <= (SELECT last_question FROM suite_runs WHERE id = :runId)`;

/** Newest first. */
export const readRuns = (
  database: Database,
  locks: ProcessLocks,
  column: 'id' | 'suite_id',
  id: string,
): SuiteRun[] =>
  database
    .all<RunRow>(
      `SELECT id, suite_id AS suiteId, deployment_id AS deploymentId, repeats, owner, problem,
         deployment_name AS deploymentName, started_at AS startedAt,
         (SELECT count(*) FROM suite_answers WHERE run_id = runs.id AND settled = 1) AS answered,
         (SELECT count(*) FROM suite_questions
          WHERE suite_id = runs.suite_id AND key <= last_question) * repeats AS total
       FROM suite_runs AS runs WHERE ${column} = :id ORDER BY rowid DESC`,
      { id },
    )
    .map(({ owner, problem, ...run }) => ({
      ...run,
      running: owner !== null && locks.isAlive(owner),
      problem: problem === null ? null : (JSON.parse(problem) as Problem),
    }));

export const readRun = (database: Database, locks: ProcessLocks, id: string) =>
  readRuns(database, locks, 'id', id)[0] ?? refuseMissing('run');
