import { randomUUID } from 'node:crypto';
import { definePhrases } from '#contract/phrase';
import { refuse, type Problem } from '#contract/problem';
import type { Gate } from '#contract/suite-run';
import { readObserved } from '../../analysis/read-observed';
import { analysisVersion } from '../../analysis/version';
import { newSession } from '../../sessions/new-session';
import { discardSessions, eraseDiscarded } from '../../sessions/store/erasure';
import { eachOf, inSlices } from '../../storage/chores';
import type { Database } from '../../storage/database';
import type { ProcessLocks } from '../../storage/process-locks';
import { observe } from '../checks/observation';
import { baselineOf, dropAnswers, erasing, storedTurn } from './held-answers';
import { readQuestions } from './question-rows';
import { inRun, readRun, readRuns } from './run-rows';

const says = definePhrases('suiteRuns', {
  running: 'That run is still going on, in another window or on the command line.',
  stopThere: 'Stop it where it was started.',
  empty: 'The suite has no questions.',
  addOne: 'Add at least one.',
  unsaved: 'An answer could not be saved in the data folder.',
  freeSpace: 'Check that its disk has space, then resume the run.',
});

/** One of the answers that a run wants. */
export interface Attempt {
  runId: string;
  key: number;
  /** From 1 to the run's repeats. */
  attempt: number;
}

export interface NewRun {
  suiteId: string;
  deployment: { id: string; name: string };
  repeats: number;
  gate: Partial<Gate>;
}

/** Runs, and their answers as they come. */
export function runs(database: Database, locks: ProcessLocks) {
  function refuseIfElsewhere(runId: string): void {
    const isOwn = database.all('SELECT 1 FROM suite_runs WHERE id = :runId AND process = :self', {
      runId,
      self: locks.self(),
    });
    if (isOwn.length > 0 || !readRun(database, locks, runId).running) return;
    refuse('run-running', says.running, says.stopThere);
  }

  return {
    refuseIfElsewhere,

    suiteRuns: (suiteId: string) => readRuns(database, locks, 'suite_id', suiteId),

    suiteRun: (runId: string) => readRun(database, locks, runId),

    createRun({ suiteId, deployment, repeats, gate }: NewRun): string {
      const id = randomUUID();
      const { changes } = database.run(
        `INSERT INTO suite_runs
           (id, suite_id, deployment_id, deployment_name, started_at, repeats, gate, last_question)
         SELECT :id, :suiteId, :deploymentId, :name, :now, :repeats, :gate, max(key)
         FROM suite_questions WHERE suite_id = :suiteId HAVING count(*) > 0`,
        {
          id,
          suiteId,
          deploymentId: deployment.id,
          name: deployment.name,
          now: Date.now(),
          repeats,
          gate: JSON.stringify(gate),
        },
      );
      return changes > 0 ? id : refuse('suite-empty', says.empty, says.addOne);
    },

    /** Takes a run for this process, and gives what it lacks: every question once, then again. */
    claimRun: (runId: string) =>
      database.transaction((): Attempt[] => {
        refuseIfElsewhere(runId);
        database.run('UPDATE suite_runs SET process = :self, problem = NULL WHERE id = :runId', {
          runId,
          self: locks.self(),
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
      database.run('UPDATE suite_runs SET process = NULL, problem = :problem WHERE id = :runId', {
        runId,
        problem: problem && JSON.stringify(problem),
      });
    },

    /** What to ask, and the session to ask it in. Null if the question has left the run. */
    beginAnswer: (attempt: Attempt) =>
      database.transaction(() => {
        const [held] = readQuestions(database, `key = :key AND ${inRun}`, { ...attempt });
        if (!held) return null;
        const { question, checks, fromCitizen, origin } = held;
        const session = newSession({ kind: 'suite', title: question.text, fromCitizen, origin });
        database.run(
          `INSERT INTO suite_answers (session_id, question_key, run_id, attempt)
           VALUES (:sessionId, :key, :runId, :attempt)`,
          { ...attempt, sessionId: session.id },
        );
        const expectsSources =
          checks.some(({ kind }) => kind === 'cites') ||
          Boolean(baselineOf(database, attempt.key)?.seen.sources?.length);
        const needsSupport = checks.some(({ kind }) => kind === 'supported-figures');
        return { question, session, expectsSources, needsSupport };
      }),

    /** Takes an ended turn as the attempt's answer, in place of any earlier try. */
    async keepAnswer(
      attempt: Attempt,
      { id: turnId, sessionId }: { id: string; sessionId: string },
      state: { settled: boolean; refusals: number },
    ): Promise<void> {
      const wanted = database.all('SELECT 1 FROM suite_answers WHERE session_id = :sessionId', {
        sessionId,
      });
      // The question was removed or reworded while it was being answered.
      if (wanted.length === 0) {
        await erasing(database, () => discardSessions(database, 'id = :sessionId', { sessionId }));
        return;
      }
      const stored = storedTurn(database, turnId);
      if (!stored?.recording.ending) refuse('answer-unsaved', says.unsaved, says.freeSpace);
      const observation = JSON.stringify(observe(readObserved(stored)));
      database.transaction(() => {
        database.run(
          `UPDATE suite_answers
           SET turn_id = :turnId, settled = :settled, refusals = :refusals,
             observation = :observation, analysis_version = :analysisVersion
           WHERE session_id = :sessionId`,
          {
            ...state,
            settled: Number(state.settled),
            turnId,
            sessionId,
            observation,
            analysisVersion,
          },
        );
        const earlierTries = `question_key = :key AND run_id = :runId AND attempt = :attempt
          AND session_id != :sessionId`;
        dropAnswers(database, earlierTries, { ...attempt, sessionId });
      });
    },

    async deleteRun(runId: string): Promise<void> {
      refuseIfElsewhere(runId);
      const answers = database.all<{ sessionId: string }>(
        'SELECT session_id AS sessionId FROM suite_answers WHERE run_id = :runId',
        { runId },
      );
      const drop = (answer: { sessionId: string }) =>
        dropAnswers(database, 'session_id = :sessionId', answer);
      await inSlices(database, eachOf(answers, drop));
      database.run('DELETE FROM suite_runs WHERE id = :runId', { runId });
      await eraseDiscarded(database);
    },
  };
}
