import { differenceWith, uniqWith } from 'es-toolkit';
import { isDeepStrictEqual } from 'node:util';
import { casesSuiteName } from '#contract/case';
import type { Explanation } from '#contract/cause';
import { limits } from '#contract/limits';
import { checkedQuestionSchema, type Check } from '#contract/suite';
import { decodeRecording } from '../../protocol/decode-recording';
import { readHeader } from '../../sessions/store/session-rows';
import { readStoredTurn } from '../../sessions/store/turn-rows';
import type { Database } from '../../storage/database';
import { insertQuestion, readQuestion } from '../../suites/store/question-rows';
import { findSuite, insertSuite } from '../../suites/store/suites';
import { checksOf, suiteQuestionOf } from '../case-checks';

export const unguard = (database: Database, turnKey: number) =>
  void database.run('DELETE FROM case_questions WHERE turn_key = :turnKey', { turnKey });

/** What a person added to the case's question in the suite. */
function checksByHand(database: Database, turnKey: number): Check[] {
  const [link] = database.all<{ key: number; checks: string }>(
    'SELECT question_key AS key, checks FROM case_questions WHERE turn_key = :turnKey',
    { turnKey },
  );
  const held = (link && readQuestion(database, link.key)?.checks) ?? [];
  const byHand = differenceWith(
    held,
    JSON.parse(link?.checks ?? '[]') as Check[],
    isDeepStrictEqual,
  );
  // Their wording was about the complaint before, and would contradict the new one.
  return byHand.filter(({ kind }) => kind !== 'contains' && kind !== 'avoids');
}

/**
 * Puts a case's question in the suite, in the place of the one that it had. False where the suite
 * is full, or the recording holds no question that could be sent.
 */
export function guard(database: Database, turnKey: number, explanation: Explanation): boolean {
  const stored = readStoredTurn(database, turnKey);
  const session = stored && readHeader(database, stored.sessionId);
  if (!stored || !session) return false;
  const turn = decodeRecording(stored.recording);
  const own: Check[] = [{ kind: 'completes' }, ...checksOf(turn, explanation)];
  const { data: checked } = checkedQuestionSchema.safeParse({
    question: suiteQuestionOf(turn, explanation),
    checks: uniqWith([...own, ...checksByHand(database, turnKey)], isDeepStrictEqual),
  });
  unguard(database, turnKey);
  const suite = findSuite(database, casesSuiteName);
  if (!checked || (suite?.questionCount ?? 0) >= limits.suiteQuestions) return false;
  const { fromCitizen, origin } = session;
  const key = insertQuestion(database, suite?.id ?? insertSuite(database, casesSuiteName), {
    ...checked,
    fromCitizen,
    origin,
    deploymentId: stored.deploymentId,
  });
  database.run('INSERT INTO case_questions VALUES (:turnKey, :key, :checks)', {
    turnKey,
    key,
    checks: JSON.stringify(own),
  });
  return true;
}
