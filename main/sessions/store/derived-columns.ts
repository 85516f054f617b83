import { createHash } from 'node:crypto';
import { sourceName } from '#contract/envelope';
import { limits } from '#contract/limits';
import type { Recording } from '#contract/recording';
import type { Turn } from '#contract/turn';
import { analysisVersion } from '../../analysis/version';
import type { Database } from '../../storage/database';
import { foldForSearch, indexTurn } from './search-index';

/** Writes what lists, filters and searches need of a turn. `turn` is what `recording` reads as. */
export function writeDerived(
  database: Database,
  turnKey: number,
  recording: Recording,
  turn: Turn,
): void {
  database.run(
    `UPDATE turns SET started_at = :startedAt, question_key = :questionKey, language = :language,
       outcome = :outcome, findings = :findings, label = :label, tone = :tone,
       analysis_version = :analysisVersion
     WHERE key = :turnKey`,
    { turnKey, analysisVersion, ...listColumns(turn) },
  );
  // Taking text out of the index is slow, so a turn goes in once, when it has ended.
  if (turn.outcome) indexTurn(database, turnKey, searchedText(turn, recording));
}

const listColumns = (turn: Turn) => ({
  startedAt: turn.startedAt,
  questionKey: turn.question && questionKey(turn.question.text),
  language: turn.question?.language ?? null,
  outcome: turn.outcome,
  findings: ` ${turn.findings.map((finding) => finding.code).join(' ')} `,
  label: JSON.stringify(turn.verdict.label),
  tone: turn.verdict.tone,
});

/** The same for questions that differ only in case, accents, spacing or punctuation. */
const questionKey = (text: string) =>
  createHash('sha256')
    .update(foldForSearch(text).replace(/[\s\p{P}]+/gu, ''))
    .digest('base64url')
    .slice(0, 16);

const searchedText = (turn: Turn, { feedback }: Recording) =>
  [
    turn.question?.text,
    turn.answer.slice(0, limits.shownAnswerCharacters),
    turn.queryId,
    turn.envelope?.sources.map(sourceName),
    feedback?.comment || [],
  ]
    .flat()
    .join('\n');
