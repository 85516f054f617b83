import type { RerunProgress } from '#contract/rerun';
import type { SessionHeader } from '#contract/session';
import type { JobControls } from '../../runtime/jobs';
import { Batch, type BatchParts, type BatchQuestion } from '../batch';
import type { SessionStore } from '../store/session-tables';
import type { Asking } from '../turns';

export type RerunState = Omit<RerunProgress, 'sessionId' | 'problem'>;

export interface RerunParts {
  store: { pacing: BatchParts['store']; sessions: Pick<SessionStore, 'sessionHeader'> };
  turns: BatchParts['turns'];
  connection: Asking['connection'];
  /** New, and filled by this re-run. */
  session: SessionHeader;
  questions: BatchQuestion[];
  /** No question is sent after this. One that is streaming is left to end as `interrupted`. */
  quitting: AbortSignal;
}

/** Sends the saved questions that are left to one deployment, one after another. */
export async function sendAgain(
  { store, turns, connection, session, questions, quitting }: RerunParts,
  { progress, report, ...job }: JobControls<RerunState>,
): Promise<void> {
  let { answered } = progress;
  const unwanted = new AbortController();
  const signal = AbortSignal.any([job.signal, unwanted.signal]);

  /** The session may have been deleted during a wait, and a new turn would bring it back. */
  async function askIfStillWanted(asking: Asking) {
    const deleted = answered > 0 && !(await store.sessions.sessionHeader(session.id));
    if (deleted || quitting.aborted) unwanted.abort();
    signal.throwIfAborted();
    return turns.ask(asking);
  }

  const batch = new Batch({
    store: store.pacing,
    turns: { ask: askIfStillWanted },
    connection,
    signal,
    onWait: (wait) => report({ ...progress, answered, wait }),
  });
  // One question is no batch: it costs the deployment what a question typed in Ask does.
  const ask = async (question: BatchQuestion) =>
    questions.length === 1
      ? (await askIfStillWanted({ ...question, connection, signal })).ended
      : batch.ask(question);

  try {
    for (const question of questions.slice(answered)) {
      const { outcome } = await ask({ ...question, session });
      if (outcome === 'cancelled' || outcome === 'interrupted') return;
      report({ ...progress, answered: ++answered, wait: null });
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
