import { stateOf, type CaseEvent } from '#contract/case-history';
import { decodeRecording } from '../../protocol/decode-recording';
import { readStoredTurn } from '../../sessions/store/turn-rows';
import type { Database } from '../../storage/database';
import { judgeAnswer } from '../case-checks';
import { wasAskedOf } from '../../sessions/own-deployment';
import { expectationOf } from '../expectation';
import { readCases, writeHistory, type StoredCase } from './case-rows';

/** The first wrong answer that a run got where the case was verified, since it was last looked at. */
function relapseOf(database: Database, held: StoredCase, since: number): CaseEvent | null {
  const { sighting, questionKey } = held;
  const answers = database.all<{ key: number; timestamp: number }>(
    `SELECT turns.key, turns.started_at AS timestamp
     FROM suite_answers JOIN turns ON turns.id = turn_id
     WHERE suite_answers.question_key = :questionKey AND run_id IS NOT NULL AND settled
       AND outcome = 'complete' AND turns.started_at > :since ORDER BY turns.key`,
    { questionKey, since },
  );
  const original = answers.length > 0 && readStoredTurn(database, held.turnKey);
  if (!sighting || !original) return null;
  const expected = expectationOf(held, decodeRecording(original.recording));
  for (const { key, timestamp } of answers) {
    const stored = readStoredTurn(database, key);
    if (!stored) continue;
    const again = { ...decodeRecording(stored.recording), deploymentId: stored.deploymentId };
    const isComparable =
      wasAskedOf(again, { id: sighting.deploymentId, address: sighting.address }) &&
      again.question?.text === expected.turn.question?.text;
    if (isComparable && 'phrase' in judgeAnswer(expected, again))
      return { type: 'failed-in-run', timestamp, deploymentName: stored.deploymentName };
  }
  return null;
}

/** Opens again the verified cases that a suite run has got wrong since. True if there was one. */
export function relapses(database: Database) {
  // No recording is read again until the suite has new answers.
  let judgedUpTo = '';
  return function reopenRelapsed(): boolean {
    const [latest] = database.all<{ mark: string }>(
      `SELECT count(*) || ' ' || coalesce(max(turn_id), '') || total(suite_answers.rowid) AS mark
       FROM case_questions CROSS JOIN suite_answers USING (question_key) WHERE settled`,
    );
    if (latest?.mark === judgedUpTo) return false;
    const relapsed = readCases(database).flatMap((held) => {
      const verified = held.history.findLast(
        (event) => event.type === 'verification' && event.state === 'fixed' && !event.elsewhere,
      );
      const event =
        verified && stateOf(held.history) === 'verified'
          ? relapseOf(database, held, verified.timestamp)
          : null;
      return event ? { turnId: held.turnId, event } : [];
    });
    for (const { turnId, event } of relapsed) {
      database.transaction(() => {
        const [now] = readCases(database, turnId);
        if (now && stateOf(now.history) === 'verified')
          writeHistory(database, now.turnKey, [...now.history, event]);
      });
    }
    judgedUpTo = latest?.mark ?? '';
    return relapsed.length > 0;
  };
}
