import { caseAttachment, savedHistory, stateOf } from '#contract/case-history';
import type { CaseEvent, Verification } from '#contract/case-history';
import type { Explanation } from '#contract/cause';
import { definePhrases } from '#contract/phrase';
import { readAttachments, turnKeyOf } from '../../sessions/store/turn-rows';
import type { Database } from '../../storage/database';
import { defineTables, type Stored } from '../../storage/tables';
import { erasing } from '../../suites/store/held-answers';
import type { Sighting } from '../document-changes';
import { guard, unguard } from './case-question';
import { readCases, writeHistory, type StoredCase } from './case-rows';
import format2 from './migrations/002.sql?raw';
import { relapses } from './relapses';

const says = definePhrases('caseHoldings', {
  cases: 'Cases',
  kept: 'As long as their session, which marking as wrong pins',
});

function complains(history: CaseEvent[], { complaint }: Explanation): boolean {
  const marked = history.findLast((event) => event.type === 'marked');
  return marked?.shouldSay === complaint.shouldSay && marked.wrongText === complaint.wrongText;
}

function caseQueries(database: Database) {
  const forget = (turnKey: number) =>
    database.run('DELETE FROM case_sightings WHERE turn_key = :turnKey', { turnKey });

  /** Adds the events that `change` gives. False where there is no such case, or no event. */
  const extend = (turnId: string, change: (held: StoredCase) => CaseEvent[]) =>
    erasing(database, () => {
      const [held] = readCases(database, turnId);
      const events = held ? change(held) : [];
      if (held && events.length > 0)
        writeHistory(database, held.turnKey, [...held.history, ...events]);
      return events.length > 0;
    });

  const guarding = (turnKey: number, explanation: Explanation): CaseEvent[] =>
    guard(database, turnKey, explanation) ? [{ type: 'guarded', timestamp: Date.now() }] : [];

  return {
    cases: (turnId?: string) => readCases(database, turnId),
    storedCase: (turnId: string) => readCases(database, turnId)[0] ?? null,
    reopenRelapsed: relapses(database),

    /** Another complaint starts the case anew. The same one again changes no state. */
    openCase: (turnId: string, explanation: Explanation) =>
      erasing(database, () => {
        const turnKey = turnKeyOf(database, turnId);
        if (turnKey === undefined) return;
        const history = savedHistory(readAttachments(database, turnKey)[caseAttachment]);
        const timestamp = Date.now();
        const { shouldSay, wrongText } = explanation.complaint;
        const isNew = !complains(history, explanation);
        const before = history.findLast((event) => event.type === 'cause')?.code;
        if (isNew) {
          forget(turnKey);
          history.push({ type: 'marked', timestamp, shouldSay, wrongText });
        }
        if (isNew || before !== explanation.cause)
          history.push({ type: 'cause', timestamp, code: explanation.cause });
        // With no cause, the wrong value may not have been known either.
        const learnt = before === 'unknown' && explanation.cause !== 'unknown';
        if (isNew || (learnt && stateOf(history) !== 'closed'))
          history.push(...guarding(turnKey, explanation));
        writeHistory(database, turnKey, history);
      }),

    withdrawCase: (turnId: string) =>
      erasing(database, () => {
        const turnKey = turnKeyOf(database, turnId);
        if (turnKey === undefined) return;
        unguard(database, turnKey);
        forget(turnKey);
        database.run('DELETE FROM attachments WHERE turn_key = :turnKey AND name = :name', {
          turnKey,
          name: caseAttachment,
        });
      }),

    handOn: (turnId: string, others: number) =>
      extend(turnId, ({ history }) =>
        stateOf(history) === 'open' ? [{ type: 'handed-on', timestamp: Date.now(), others }] : [],
      ),

    /** Its check would fail every run, so it leaves the suite. */
    closeCase: (turnId: string, reason: string) =>
      extend(turnId, ({ history, turnKey }) => {
        if (stateOf(history) === 'closed') return [];
        unguard(database, turnKey);
        return [{ type: 'closed', timestamp: Date.now(), reason }];
      }),

    reopenCase: (turnId: string) =>
      extend(turnId, ({ history, turnKey, explanation }) =>
        stateOf(history) === 'closed'
          ? [{ type: 'reopened', timestamp: Date.now() }, ...guarding(turnKey, explanation)]
          : [],
      ),

    guardCase: (turnId: string) =>
      extend(turnId, ({ questionKey, turnKey, explanation }) =>
        questionKey === null ? guarding(turnKey, explanation) : [],
      ),

    /** False if the complaint has changed or gone since `judgedBy`, which the answers were held against. */
    keepVerification: (
      turnId: string,
      judgedBy: Explanation,
      verification: Verification,
      sighting: Sighting | null,
    ) =>
      extend(turnId, ({ history, turnKey }) => {
        if (!complains(history, judgedBy)) return [];
        if (sighting) {
          database.run('REPLACE INTO case_sightings VALUES (:turnKey, :sighting)', {
            turnKey,
            sighting: JSON.stringify(sighting),
          });
        }
        return [verification];
      }),
  };
}

/** They need no erasure of their own: every row goes with its turn. */
export const caseTables = defineTables({
  migrations: { 2: format2 },
  open: caseQueries,
  holdings: (database) => [
    {
      kind: 'cases',
      label: says.cases,
      count: database.count(`attachments WHERE name = '${caseAttachment}'`),
      kept: says.kept,
    },
  ],
});

export type CaseStore = Stored<typeof caseTables>;
