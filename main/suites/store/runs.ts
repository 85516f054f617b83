import { randomUUID } from 'node:crypto';
import { refuse, type Problem } from '#contract/problem';
import { readTurn } from '../../analysis/read-turn';
import { newSession } from '../../sessions/new-session';
import type { Database } from '../../storage/database';
import { eraseSessions } from '../../sessions/store/erasure';
import type { ProcessLocks } from '../../storage/process-locks';
import { readStoredTurn, turnKeyOf } from '../../sessions/store/turn-rows';
import { observe } from '../checks/observation';
import { baselineOf, dropAnswers, erasing } from './held-answers';
import { readQuestion } from './question-rows';
import { inRun, readRun, readRuns } from './run-rows';

/** One of the answers that a run wants. */
export interface Attempt {
  runId: string;
  key: number;
  /** From 1 to the run's repeats. */
  attempt: number;
}

/** Runs, and their answers as they come. */
export function runs(database: Database, locks: ProcessLocks) {
  function requireIdle(runId: string): void {
    if (!readRun(database, locks, runId).running) return;
    refuse('run-running', 'That run is still going on.', 'Stop it where it was started.');
  }

  return {
    suiteRuns: (suiteId: string) => readRuns(database, locks, 'suite_id', suiteId),

    suiteRun: (runId: string) => readRun(database, locks, runId),

    /** How many of a suite's questions are from citizens' conversations with other deployments. */
    citizenQuestions: (suiteId: string, deploymentId: string) =>
      database.all(
        `SELECT 1 FROM suite_questions
         WHERE suite_id = :suiteId AND from_citizen AND deployment_id IS NOT :deploymentId`,
        { suiteId, deploymentId },
      ).length,

    createRun(suiteId: string, deployment: { id: string; name: string }, repeats: number): string {
      const id = randomUUID();
      const { changes } = database.run(
        `INSERT INTO suite_runs
         SELECT :id, :suiteId, :deploymentId, :name, :now, :repeats, max(key), NULL, NULL
         FROM suite_questions WHERE suite_id = :suiteId HAVING count(*) > 0`,
        {
          id,
          suiteId,
          deploymentId: deployment.id,
          name: deployment.name,
          now: Date.now(),
          repeats,
        },
      );
      if (changes > 0) return id;
      refuse('suite-empty', 'The suite has no questions.', 'Add at least one.');
    },

    /** Takes a run for this process, and gives what it lacks: every question once, then again. */
    claimRun: (runId: string) =>
      database.transaction((): Attempt[] => {
        requireIdle(runId);
        database.run('UPDATE suite_runs SET owner = :owner, problem = NULL WHERE id = :runId', {
          runId,
          owner: locks.self(),
        });
        return database.all<Attempt>(
          `WITH RECURSIVE rounds (round) AS (
             SELECT repeats FROM suite_runs WHERE id = :runId
             UNION ALL SELECT round - 1 FROM rounds WHERE round > 1)
           SELECT :runId AS runId, key, round AS attempt FROM suite_questions, rounds
           WHERE ${inRun} AND NOT EXISTS (
             SELECT 1 FROM suite_answers INDEXED BY suite_answers_by_question
             WHERE question_key = key AND run_id = :runId AND attempt = round AND settled)
           ORDER BY round, key`,
          { runId },
        );
      }),

    releaseRun(runId: string, problem: Problem | null): void {
      database.run('UPDATE suite_runs SET owner = NULL, problem = :problem WHERE id = :runId', {
        runId,
        problem: problem && JSON.stringify(problem),
      });
    },

    /** What to ask, and the session to ask it in. Null if the question has been removed. */
    beginAnswer: (attempt: Attempt) =>
      database.transaction(() => {
        const held = readQuestion(database, attempt.key);
        if (!held) return null;
        const { question, checks, fromCitizen } = held;
        const session = newSession({ kind: 'suite', title: question.text, fromCitizen });
        database.run(
          `INSERT INTO suite_answers (session_id, question_key, run_id, attempt)
           VALUES (:sessionId, :key, :runId, :attempt)`,
          { ...attempt, sessionId: session.id },
        );
        const expectsSources =
          checks.some(({ kind }) => kind === 'cites') ||
          Boolean(baselineOf(database, attempt.key)?.seen.sources?.length);
        return { question, session, expectsSources };
      }),

    /** Takes an ended turn as the attempt's answer, in place of any earlier try. */
    keepAnswer(attempt: Attempt, turnId: string, state: { settled: boolean; refusals: number }) {
      const stored = readStoredTurn(database, turnKeyOf(database, turnId) ?? -1);
      if (!stored?.recording.ending) {
        refuse('answer-unsaved', 'An answer could not be saved.', 'Check the data folder’s disk.');
      }
      const { sessionId } = stored;
      const observation = JSON.stringify(observe(readTurn(stored.recording)));
      const kept = database.transaction(() => {
        const { changes } = database.run(
          `UPDATE suite_answers
           SET turn_id = :turnId, observation = :observation, settled = :settled, refusals = :refusals
           WHERE session_id = :sessionId`,
          { ...state, settled: Number(state.settled), turnId, sessionId, observation },
        );
        const earlierTries = `question_key = :key AND run_id = :runId AND attempt = :attempt
          AND session_id != :sessionId`;
        dropAnswers(database, earlierTries, { ...attempt, sessionId });
        return changes > 0;
      });
      // The question was removed or reworded while it was being answered.
      if (!kept) eraseSessions(database, [sessionId]);
    },

    deleteRun(runId: string): void {
      erasing(database, () => {
        requireIdle(runId);
        dropAnswers(database, 'run_id = :runId', { runId });
        database.run('DELETE FROM suite_runs WHERE id = :runId', { runId });
      });
    },
  };
}
