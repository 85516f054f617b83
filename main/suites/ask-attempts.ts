import type { BatchWait } from '#contract/batch';
import { ProblemError, type Problem } from '#contract/problem';
import type { SavedTurn } from '#contract/session';
import type { Connection } from '../deployment/connection';
import { mostRefusals } from '../pacing/pacer';
import { Batch, type BatchParts } from '../sessions/batch';
import type { Attempt } from './store/runs';
import type { SuiteStore } from './store/suite-tables';

const mostOutagesInARow = 3;

/** With these, every further question would wait out the idle limit, or be refused again. */
const lastingProblems = ['only-keep-alives', 'token-rejected', 'rate-limited', 'sources-vanished'];

const outageProblems = [...lastingProblems, 'chatqna-unavailable', 'keycloak-unavailable'];
const outageStatuses = [401, 429, 502, 503, 504];

/** Why the chatbot never got to answer, in which case the turn says nothing of its answers. */
export function outageOf({ response, problem, outcome, answer }: SavedTurn): Problem | null {
  const neverBegan = answer === '' && (outcome === 'stalled' || outcome === 'cut');
  const isOutage =
    !response ||
    neverBegan ||
    outageStatuses.includes(response.status) ||
    outageProblems.includes(problem?.code ?? '');
  return isOutage ? problem : null;
}

export interface AskingParts extends Omit<BatchParts, 'store' | 'onWait'> {
  connection: Connection;
  store: { suites: SuiteStore; pacing: BatchParts['store'] };
  /** Reads a saved turn's sources, and saves with it what they hold of its figures. */
  checkSupport: (turnId: string, connection: Connection, signal: AbortSignal) => Promise<unknown>;
  /** `answered` counts the answers since this call. */
  onProgress: (answered: number, wait: BatchWait | null) => void;
}

/**
 * Asks until every attempt has its answer or the signal aborts. It throws the problem of an outage
 * that left any without one.
 */
export async function askAttempts(attempts: Attempt[], parts: AskingParts): Promise<void> {
  const { store, onProgress } = parts;
  let [answered, outagesInARow] = [0, 0];
  let lastOutage: Problem | null = null;
  const onWait = (wait: BatchWait | null) => onProgress(answered, wait);
  const batch = new Batch({ ...parts, store: store.pacing, onWait });

  for (const attempt of attempts) {
    const asked = await ask(store.suites, batch, attempt);
    if (!asked) continue;
    const { turn, refusals, needsSupport } = asked;
    if (turn.outcome === 'cancelled' || turn.outcome === 'interrupted') return;
    const outage = batch.outage ?? outageOf(turn);
    if (needsSupport && !outage) await parts.checkSupport(turn.id, parts.connection, parts.signal);
    const place = { id: turn.id, sessionId: turn.sessionId };
    await store.suites.keepAnswer(attempt, place, { settled: !outage, refusals });
    outagesInARow = outage ? outagesInARow + 1 : 0;
    lastOutage = outage ?? lastOutage;
    if (!outage) onProgress(++answered, null);
    else if (outagesInARow === mostOutagesInARow || lastingProblems.includes(outage.code)) break;
  }
  if (lastOutage) throw new ProblemError(lastOutage);
}

/** A 429 means that the question was not taken, so it is sent again when the server allows. */
async function ask(store: SuiteStore, batch: Batch, attempt: Attempt) {
  for (let refusals = 0; ; refusals++) {
    const asking = await store.beginAnswer(attempt);
    if (!asking) return null;
    const { needsSupport, ...toAsk } = asking;
    const turn = await batch.ask(toAsk);
    if (turn.response?.status !== 429 || refusals === mostRefusals)
      return { turn, refusals, needsSupport };
  }
}
