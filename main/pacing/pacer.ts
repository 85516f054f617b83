import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import type { BatchWait } from '#contract/batch';
import { limits } from '#contract/limits';
import type { Connection } from '../deployment/connection';
import { readJson, withinSeconds } from '../deployment/replies';
import { oneFilePath } from '../products/genie/files';
import type { WantedCall } from './budgets';
import { filesLimitIn, retryAfterMs } from './limit-headers';
import { rateOf } from './rate';
import type { PacingStore } from './store/pacing-tables';

const jsonSeconds = 30;
const probeSeconds = 5;
const filesRoute = /^\/api\/files\b/;

/** How often one call is sent again after a 429. */
export const mostRefusals = 3;

export interface PacerParts {
  store: PacingStore;
  connection: Pick<Connection, 'deployment' | 'fetchSignedIn'>;
  /** Replaces the deployment's own rate of questions. */
  rate?: number;
  /** Ends any wait, and any read. */
  signal: AbortSignal;
  /** Called with null when the wait is over. */
  onWait?: (wait: BatchWait | null) => void;
}

/** What pacing needs to know of a question's reply. */
export interface QuestionCost {
  response: { status: number; headers: Record<string, string> } | null;
  /** ChatQnA looks up each file that it cites in the document repository. */
  citedFiles: number;
}

/** Keeps one piece of bulk work within the budgets that all such work on a deployment shares. */
export class Pacer {
  private expectedFileCalls = 1;
  private probed = false;

  constructor(private readonly parts: PacerParts) {}

  /**
   * Waits its turn, then gets `path` signed in, and again after a 429. `seconds` limits each try
   * together with `read`; waiting does not count.
   */
  async get<Value>(
    path: string,
    seconds: number,
    read: (response: Response) => Promise<Value>,
  ): Promise<Value> {
    for (let refusals = 0; ; refusals++) {
      const reply = await this.getOnce(path, seconds, async (response) =>
        response.status === 429 && refusals < mostRefusals
          ? response.body?.cancel()
          : { value: await read(response) },
      );
      if (reply) return reply.value;
    }
  }

  /** As `Connection.getJson`, for bulk reading. */
  getJson<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.output<Schema>> {
    return this.get(path, jsonSeconds, (response) => readJson(response, schema, limits.replyBytes));
  }

  /** Calls `ask` when the budgets allow, and when no other batch has a question out. */
  async question<Value>(ask: () => Promise<Value>, costOf: (value: Value) => QuestionCost) {
    await this.learnFilesLimit();
    await this.waitForSlot({ kind: 'question', fileCalls: this.expectedFileCalls });
    try {
      const value = await ask();
      const { response, citedFiles } = costOf(value);
      this.expectedFileCalls = Math.max(1, citedFiles);
      if (response?.status === 429) await this.hold(response.headers);
      return value;
    } finally {
      if (this.rate() !== null) {
        await this.parts.store.releaseQuestion(this.address(), this.expectedFileCalls);
      }
    }
  }

  /** Asks the files route for one entry. Null where it is not paced, or no reply came. */
  async filesRouteStatus(): Promise<number | null> {
    if (this.rate() === null || this.parts.connection.deployment.route !== 'backend') return null;
    return this.getOnce(oneFilePath, probeSeconds, async ({ body, status }) => {
      await body?.cancel();
      return status;
    }).catch(() => null);
  }

  private async getOnce<Value>(
    path: string,
    seconds: number,
    read: (response: Response) => Promise<Value>,
  ) {
    const { store, connection } = this.parts;
    const isFile = filesRoute.test(path);
    await this.waitForSlot({ kind: isFile ? 'file' : 'read', fileCalls: Number(isFile) });
    const url = this.address() + path;
    return withinSeconds(seconds, url, this.parts.signal, async (signal) => {
      const response = await connection.fetchSignedIn(url, { signal });
      const headers = Object.fromEntries(response.headers);
      const limit = filesLimitIn(headers);
      // An error may come from the gateway, which says nothing of the repository behind it.
      if (isFile && (limit || response.ok) && this.rate() !== null) {
        await store.noteFilesLimit(this.address(), limit);
      }
      if (response.status === 429) await this.hold(headers);
      return read(response);
    });
  }

  /** An answer does not show the files route's limit, so a batch asks that route first. */
  private async learnFilesLimit(): Promise<void> {
    if (this.probed) return;
    this.probed = true;
    const { isFresh } = await this.parts.store.filesLimit(this.address());
    if (!isFresh) await this.filesRouteStatus();
  }

  private async waitForSlot(call: Omit<WantedCall, 'rate'>): Promise<void> {
    const { store, signal, onWait } = this.parts;
    for (let reason: BatchWait['reason'] | undefined; ;) {
      signal.throwIfAborted();
      const wait = await store.takeSlot(this.address(), { ...call, rate: this.rate() });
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

  private hold(headers: Record<string, string>) {
    return this.parts.store.hold(this.address(), retryAfterMs(headers));
  }

  private address(): string {
    return this.parts.connection.deployment.address;
  }

  private rate(): number | null {
    return rateOf(this.parts.connection.deployment, this.parts.rate);
  }
}
