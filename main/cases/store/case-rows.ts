import {
  caseAttachment,
  historyAttachment,
  savedHistory,
  type CaseEvent,
} from '#contract/case-history';
import { causeAttachment, type Explanation } from '#contract/cause';
import { savedExplanation } from '#contract/saved-cause';
import type { Check } from '#contract/suite';
import { writeAttachment } from '../../sessions/store/turn-rows';
import type { Database } from '../../storage/database';
import type { Sighting } from '../document-changes';

interface CasePlace {
  turnKey: number;
  turnId: string;
  sessionId: string;
  title: string;
  ticket: string;
  deploymentId: string | null;
  deploymentName: string;
  /** Null where its question is not in the suite. */
  questionKey: number | null;
}

export interface StoredCase extends CasePlace {
  history: CaseEvent[];
  explanation: Explanation;
  /** Its question's checks in the suite, which a person may have edited. */
  suiteChecks: Check[];
  sighting: Sighting | null;
}

type JsonColumns = Record<'history' | 'explanation' | 'suiteChecks' | 'sighting', string | null>;

const parsed = (json: string | null): unknown => JSON.parse(json ?? 'null');

/** The newest first. One that came in a bundle and is not understood is left out. */
export const readCases = (database: Database, turnId: string | null = null): StoredCase[] =>
  database
    .all<CasePlace & JsonColumns>(
      `SELECT turns.key AS turnKey, turns.id AS turnId, session_id AS sessionId, title, ticket,
         turns.deployment_id AS deploymentId, deployment_name AS deploymentName,
         suite_questions.key AS questionKey, kept.json AS history, cause.json AS explanation,
         suite_questions.checks AS suiteChecks, sighting
       FROM attachments AS kept
       CROSS JOIN turns ON turns.key = kept.turn_key
       CROSS JOIN sessions ON sessions.id = session_id
       CROSS JOIN attachments AS cause ON cause.turn_key = turns.key AND cause.name = '${causeAttachment}'
       LEFT JOIN case_questions ON case_questions.turn_key = turns.key
       LEFT JOIN suite_questions ON suite_questions.key = case_questions.question_key
       LEFT JOIN case_sightings ON case_sightings.turn_key = turns.key
       WHERE kept.name = '${caseAttachment}' AND deleted_at IS NULL
         ${turnId === null ? '' : 'AND kept.turn_key = (SELECT key FROM turns WHERE id = :turnId)'}
       ORDER BY kept.turn_key DESC`,
      { turnId },
    )
    .flatMap((row) => {
      const history = savedHistory(parsed(row.history));
      const explanation = savedExplanation(parsed(row.explanation));
      if (history.length === 0 || !explanation) return [];
      const suiteChecks = (parsed(row.suiteChecks) ?? []) as Check[];
      const sighting = parsed(row.sighting) as Sighting | null;
      return { ...row, history, explanation, suiteChecks, sighting };
    });

export const writeHistory = (database: Database, turnKey: number, history: CaseEvent[]) =>
  writeAttachment(database, turnKey, caseAttachment, historyAttachment(history));
