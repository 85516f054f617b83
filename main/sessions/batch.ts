import { setTimeout as sleep } from 'node:timers/promises';
import { budgetWindowMs, type BatchEstimate, type BatchWait } from '#contract/batch';
import { isDemo } from '#contract/demo';
import type { Deployment } from '#contract/deployment';
import { refuse } from '#contract/problem';
import type { SavedTurn } from '#contract/session';
import type { SessionStore } from './store/session-tables';
import type { Asking, Turns } from './turns';

const defaultRetryAfterMs = 60_000;
const longestRetryAfterMs = 60 * 60 * 1000;

/**
 * Each answer makes ChatQnA look up its files, and the document repository may allow only 100
 * such calls in 15 minutes for all citizens together. An eager batch could blank their citations.
 */
const rateOf = ({ id, product, batchRate }: Deployment, raisedTo?: number) =>
  product === 'genie' && !isDemo(id) ? (raisedTo ?? batchRate) : null;

export async function estimateBatch(
  store: Pick<SessionStore, 'recentBatchSends'>,
  deployment: Deployment,
  questions: number,
  raisedTo?: number,
): Promise<BatchEstimate> {
  const rate = rateOf(deployment, raisedTo);
  if (rate === null || questions === 0) return { rate, waitMs: 0 };
  const now = Date.now();
  const sends = await store.recentBatchSends(deployment.address);
  for (let question = 0; question < questions; question++) {
    sends.push(Math.max(now, (sends.at(-rate) ?? -Infinity) + budgetWindowMs));
  }
  return { rate, waitMs: (sends.at(-1) ?? now) - now };
}

export interface BatchParts {
  store: Pick<SessionStore, 'takeBatchSlot' | 'releaseBatchSlot'>;
  turns: Pick<Turns, 'ask'>;
  connection: Asking['connection'];
  /** Replaces the deployment's own rate. */
  rate?: number;
  /** Ends any wait, and stops the running turn. */
  signal: AbortSignal;
  /** Called with null when the wait is over. */
  onWait?: (wait: BatchWait | null) => void;
}

export interface BatchQuestion extends Omit<Asking, 'connection' | 'signal'> {
  /** An earlier answer to this question had sources. */
  expectsSources?: boolean;
}

/** Asks one question after another, within the deployment's budget. To resume, make a new one. */
export class Batch {
  private notBefore = 0;
  private answersWithoutSources = 0;

  constructor(private readonly parts: BatchParts) {}

  /**
   * Waits its turn, and gives the ended turn. It rejects, with nothing sent, when the signal has
   * aborted or with the Problem `sources-vanished`.
   */
  async ask({ expectsSources, ...asking }: BatchQuestion): Promise<SavedTurn> {
    const { store, turns, connection, signal } = this.parts;
    const { address } = connection.deployment;
    const rate = rateOf(connection.deployment, this.parts.rate);
    if (rate !== null && this.answersWithoutSources >= 2) {
      refuse(
        'sources-vanished',
        'Two answers running came without their sources, so the batch has paused: the document repository may be down, or refusing ChatQnA for citizens too.',
        'Look at Health, and resume when answers have sources again.',
      );
    }
    await this.waitForSlot(rate);
    try {
      const turn = await (await turns.ask({ ...asking, connection, signal })).ended;
      if (turn.response?.status === 429) this.notBefore = Date.now() + retryAfterMs(turn);
      this.watchSources(turn, expectsSources);
      return turn;
    } finally {
      if (rate !== null) await store.releaseBatchSlot(address);
    }
  }

  /** An answer that abstains, or has no envelope, says nothing of the document repository. */
  private watchSources({ envelope, findings }: SavedTurn, expected = false): void {
    if (!envelope || envelope.abstained) return;
    const lost = findings.some(({ code }) => code === 'sources-lost');
    if (lost || (expected && envelope.sources.length === 0)) this.answersWithoutSources++;
    else if (envelope.sources.length > 0) this.answersWithoutSources = 0;
  }

  private async waitForSlot(rate: number | null): Promise<void> {
    const { store, connection, signal, onWait } = this.parts;
    for (let reason: BatchWait['reason'] | undefined; ;) {
      signal.throwIfAborted();
      const wait =
        this.notBefore > Date.now()
          ? ({ reason: 'rate-limited', waitMs: this.notBefore - Date.now() } as const)
          : rate && (await store.takeBatchSlot(connection.deployment.address, rate));
      if (!wait) {
        if (reason) onWait?.(null);
        return;
      }
      // A busy slot is tried several times a second, which is one wait to the operator.
      if (wait.reason !== 'busy' || reason !== 'busy') {
        onWait?.({ reason: wait.reason, until: Date.now() + wait.waitMs });
      }
      reason = wait.reason;
      await sleep(wait.waitMs, undefined, { signal });
    }
  }
}

/** A date is read against the server's own clock, since ours may be minutes off. */
function retryAfterMs({ response }: SavedTurn): number {
  const { 'retry-after': header = '', date = '' } = response?.headers ?? {};
  const ms = /[a-z]/i.test(header)
    ? Date.parse(header) - (Date.parse(date) || Date.now())
    : parseFloat(header) * 1000;
  return Number.isNaN(ms) ? defaultRetryAfterMs : Math.min(ms, longestRetryAfterMs);
}
