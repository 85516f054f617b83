import { problemOf } from '#contract/problem';
import type { RerunProgress } from '#contract/rerun';
import type { SessionHeader } from '#contract/session';
import { Batch, type BatchParts, type BatchQuestion } from '../batch';
import type { SessionStore } from '../store/session-tables';
import type { Asking } from '../turns';

export interface RerunParts {
  store: BatchParts['store'] & Pick<SessionStore, 'sessionHeader'>;
  turns: BatchParts['turns'];
  connect: () => Promise<Asking['connection']>;
  deploymentName: string;
  /** New, and filled by this re-run. */
  session: SessionHeader;
  questions: BatchQuestion[];
  /** No question is sent after this. One that is streaming is left to end as `interrupted`. */
  quitting: AbortSignal;
  onChange: () => void;
}

/** Sends saved questions again to one deployment, one after another. */
export class Rerun {
  private readonly stopper = new AbortController();
  private state: Pick<RerunProgress, 'answered' | 'wait' | 'problem'> = {
    answered: 0,
    wait: null,
    problem: null,
  };

  constructor(private readonly parts: RerunParts) {}

  /** Null once it is over. */
  progress(): RerunProgress | null {
    const { session, deploymentName, questions } = this.parts;
    if (this.stopper.signal.aborted || this.state.answered === questions.length) return null;
    return { sessionId: session.id, deploymentName, questions: questions.length, ...this.state };
  }

  /** Sends what is left. It never rejects: a problem pauses the re-run. */
  async run(): Promise<void> {
    const { questions, session } = this.parts;
    this.update({ problem: null });
    try {
      const ask = this.asker(await this.parts.connect());
      for (const question of questions.slice(this.state.answered)) {
        const { outcome } = await ask({ ...question, session });
        if (outcome === 'cancelled' || outcome === 'interrupted') {
          this.stop();
          return;
        }
        this.update({ answered: this.state.answered + 1 });
      }
    } catch (error) {
      this.update({ wait: null, problem: problemOf(error) });
    }
  }

  stop(): void {
    this.stopper.abort();
    this.parts.onChange();
  }

  private asker(connection: Asking['connection']) {
    const { store, questions } = this.parts;
    const { signal } = this.stopper;
    const turns = { ask: (asking: Asking) => this.askIfStillWanted(asking) };
    // One question is no batch: it costs the deployment what a question typed in Ask does.
    if (questions.length === 1) {
      return async (question: BatchQuestion) =>
        (await turns.ask({ ...question, connection, signal })).ended;
    }
    const onWait: BatchParts['onWait'] = (wait) => this.update({ wait });
    const batch = new Batch({ store, turns, connection, signal, onWait });
    return (question: BatchQuestion) => batch.ask(question);
  }

  /** The session may have been deleted during a wait, and a new turn would bring it back. */
  private async askIfStillWanted(asking: Asking) {
    const { store, turns, session, quitting } = this.parts;
    const deleted = this.state.answered > 0 && !(await store.sessionHeader(session.id));
    if (deleted || quitting.aborted) this.stop();
    this.stopper.signal.throwIfAborted();
    return turns.ask(asking);
  }

  private update(change: Partial<Rerun['state']>): void {
    this.state = { ...this.state, ...change };
    this.parts.onChange();
  }
}
