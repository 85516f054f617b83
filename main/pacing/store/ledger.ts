import { budgetWindowMs, type BatchWait } from '#contract/batch';
import type { Database } from '../../storage/database';
import type { ProcessLocks } from '../../storage/process-locks';
import { budgetWaits, longestWindowMs, type Limit } from '../budgets';
import type { PastCall, WantedCall } from '../budgets';

const busyRetryMs = 200;

const clocks = () => ({ wall: Date.now(), steady: Number(process.hrtime.bigint() / 1_000_000n) });

/** The wall clock can be set back, and the steady one starts again with the computer. */
const age = 'max(:wall - wall_at, :steady - steady_at)';

/** What the app and the command line alike have sent to each deployment, and may send next. */
export function ledger(database: Database, locks: ProcessLocks) {
  /** Kept apart from the table, where a full disk could leave a question marked as out for good. */
  const ownQuestionsOut = new Set<string>();

  const pastCalls = (address: string, now = clocks()) =>
    database.all<PastCall & { process: string | null }>(
      `SELECT kind, file_calls AS fileCalls, process, ${age} AS ageMs FROM paced_calls
       WHERE address = :address AND ageMs >= 0 ORDER BY ageMs`,
      { address, ...now },
    );

  function filesLimit(address: string, now = clocks()) {
    const [row] = database.all<Limit & { ageMs: number }>(
      `SELECT calls, window_ms AS windowMs, ${age} AS ageMs FROM files_limits
       WHERE address = :address`,
      { address, ...now },
    );
    return {
      limit: row?.calls ? { calls: row.calls, windowMs: row.windowMs } : null,
      isFresh: row !== undefined && row.ageMs >= 0 && row.ageMs < budgetWindowMs,
    };
  }

  const heldForMs = (address: string, now: ReturnType<typeof clocks>) =>
    database.all<{ ms: number | null }>(
      `SELECT max(lasts_ms - ${age}) AS ms FROM pacing_holds
       WHERE address = :address AND ${age} >= 0`,
      { address, ...now },
    )[0]?.ms ?? 0;

  return {
    pastCalls,
    filesLimit,

    /** Counts a call as sent, or says how long to wait, and why. */
    takeSlot(
      address: string,
      wanted: WantedCall,
      givenTime?: ReturnType<typeof clocks>,
    ): { reason: BatchWait['reason']; waitMs: number } | null {
      const heldMs = heldForMs(address, givenTime ?? clocks());
      if (heldMs > 0) return { reason: 'rate-limited', waitMs: heldMs };
      if (wanted.rate === null) return null;
      const isQuestion = wanted.kind === 'question';
      const wait = database.transaction(() => {
        const now = givenTime ?? clocks();
        const past = pastCalls(address, now);
        const waits = budgetWaits(wanted, past, filesLimit(address, now).limit);
        for (const reason of ['budget', 'files-limit', 'gateway-limit'] as const) {
          if (waits[reason] > 0) return { reason, waitMs: waits[reason] };
        }
        const isOthers = (process: string | null) =>
          process && process !== locks.self() && locks.isAlive(process);
        if (
          isQuestion &&
          (ownQuestionsOut.has(address) || past.some(({ process }) => isOthers(process)))
        ) {
          return { reason: 'busy' as const, waitMs: busyRetryMs };
        }
        database.run(`DELETE FROM paced_calls WHERE ${age} NOT BETWEEN 0 AND :longestWindowMs`, {
          ...now,
          longestWindowMs,
        });
        database.run(
          'INSERT INTO paced_calls VALUES (:address, :kind, :fileCalls, :wall, :steady, :process)',
          { address, ...wanted, ...now, process: isQuestion ? locks.self() : null },
        );
        return null;
      });
      if (!wait && isQuestion) ownQuestionsOut.add(address);
      return wait;
    },

    /** Lets the next question go, and corrects what this one cost. */
    releaseQuestion(address: string, fileCalls: number): void {
      ownQuestionsOut.delete(address);
      database.run(
        `UPDATE paced_calls SET process = NULL, file_calls = :fileCalls
         WHERE address = :address AND process = :process`,
        { address, fileCalls, process: locks.self() },
      );
    },

    hold(address: string, ms: number, now = clocks()): void {
      database.run(`DELETE FROM pacing_holds WHERE ${age} NOT BETWEEN 0 AND lasts_ms`, now);
      database.run('INSERT INTO pacing_holds VALUES (:address, :ms, :wall, :steady)', {
        address,
        ms,
        ...now,
      });
    },

    noteFilesLimit(address: string, limit: Limit | null): void {
      database.run(
        'INSERT OR REPLACE INTO files_limits VALUES (:address, :calls, :windowMs, :wall, :steady)',
        { address, calls: null, windowMs: null, ...limit, ...clocks() },
      );
    },
  };
}
