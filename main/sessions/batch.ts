import { setTimeout as sleep } from 'node:timers/promises';
import { budgetWindowMs, type BatchEstimate, type BatchWait } from '#contract/batch';
import { isDemo } from '#contract/demo';
import type { Deployment } from '#contract/deployment';
import { refuse } from '#contract/problem';
import type { SavedTurn } from '#contract/session';
import type { Store } from './store';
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
  store: Pick<Store, 'recentBatchSends'>,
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
  store: Pick<Store, 'takeBatchSlot' | 'releaseBatchSlot'>;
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
      if (turn.envelope?.sources.length) this.answersWithoutSources = 0;
      else if (expectsSources && turn.envelope) this.answersWithoutSources++;
      return turn;
    } finally {
      if (rate !== null) await store.releaseBatchSlot(address);
    }
  }

  private async waitForSlot(rate: number | null): Promise<void> {
    const { store, connection, signal, onWait } = this.parts;
    for (let waited = false; ; waited = true) {
      signal.throwIfAborted();
      const wait =
        this.notBefore > Date.now()
          ? ({ reason: 'rate-limited', waitMs: this.notBefore - Date.now() } as const)
          : rate && (await store.takeBatchSlot(connection.deployment.address, rate));
      if (!wait) {
        if (waited) onWait?.(null);
        return;
      }
      onWait?.({ reason: wait.reason, until: Date.now() + wait.waitMs });
      await sleep(wait.waitMs, undefined, { signal });
    }
  }
}

function retryAfterMs({ response }: SavedTurn): number {
  const header = response?.headers['retry-after'] ?? '';
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? defaultRetryAfterMs : Math.min(ms, longestRetryAfterMs);
}
