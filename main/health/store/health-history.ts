import {
  checkEveryMs,
  historyBars,
  historyMinutes,
  serviceStates,
  type Evidence,
  type HealthHistory,
  type HistoryBar,
  type ServiceHealth,
} from '#contract/health';
import type { Database } from '../../storage/database';

const keptMs = Math.max(...historyMinutes) * 60_000;
const rankOfState = `CASE state ${serviceStates.map((state, rank) => `WHEN '${state}' THEN ${rank}`).join(' ')} END`;

type Sample = Pick<ServiceHealth, 'service' | 'state' | 'latencyMs'>;

/** The store's part in health: a day of samples, and the ration of the files route. */
export const healthHistory = (database: Database) => ({
  /** Keeps the latest sample of each half minute. */
  saveHealth(deploymentId: string, now: number, samples: Sample[]): void {
    const at = now - (now % checkEveryMs);
    database.transaction(() => {
      database.run('DELETE FROM health_samples WHERE at < :oldest', { oldest: now - keptMs });
      for (const sample of samples) {
        database.run(
          `REPLACE INTO health_samples VALUES (:at, :deploymentId, :service, :state, :latencyMs)`,
          { at, deploymentId, ...sample },
        );
      }
    });
  },

  forgetHealth(deploymentId: string): void {
    database.run('DELETE FROM health_samples WHERE deployment_id = :deploymentId', {
      deploymentId,
    });
  },

  healthHistory(deploymentId: string, minutes: number, now = Date.now()): HealthHistory {
    const barMs = (minutes * 60_000) / historyBars;
    const from = now - (now % barMs) - (historyBars - 1) * barMs;
    const rows = database.all<Omit<Sample, 'state'> & { bar: number; rank: number }>(
      `SELECT service, CAST((at - :from) / :barMs AS INTEGER) AS bar, min(${rankOfState}) AS rank,
              round(avg(latency_ms)) AS latencyMs
       FROM health_samples WHERE deployment_id = :deploymentId AND at BETWEEN :from AND :now
       GROUP BY service, bar`,
      { deploymentId, from, barMs, now },
    );
    const services = Array.from(
      Map.groupBy(rows, ({ service }) => service),
      ([service, own]) => {
        const bars = new Array<HistoryBar>(historyBars).fill(null);
        for (const { bar, rank, latencyMs } of own) {
          bars[bar] = { state: serviceStates[rank] ?? 'unknown', latencyMs };
        }
        return { service, bars };
      },
    );
    return { from, barMs, services };
  },

  /** What the last probe saw, if that was within `everyMs`. Null if the caller may probe now. */
  lastRationedProbe(address: string, everyMs: number, now: number): Evidence[] | null {
    const [last] = database.all<{ evidence: string }>(
      'SELECT evidence FROM rationed_probes WHERE address = :address AND abs(:now - at) < :everyMs',
      { address, everyMs, now },
    );
    return last ? (JSON.parse(last.evidence) as Evidence[]) : null;
  },

  keepRationedProbe(address: string, evidence: Evidence[], now: number): void {
    const json = JSON.stringify(evidence);
    database.run('REPLACE INTO rationed_probes VALUES (:address, :now, :json)', {
      address,
      now,
      json,
    });
  },
});
