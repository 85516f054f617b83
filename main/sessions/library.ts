import type { Remote } from 'comlink';
import { setTimeout as sleep } from 'node:timers/promises';
import { undoDeleteMs } from '#contract/session';
import type { Session, SessionDetails, SessionListing, SessionQuery } from '#contract/session';
import { Listeners } from '../runtime/listeners';
import { logFailure } from '../runtime/log';
import type { StoreItself } from '../storage/open-store';
import type { ImportableSession } from './bundle/read-bundle';
import { refuseErasedSession, refuseUnopenedLibrary } from './session-problems';
import type { StoredSession } from './store/records';
import type { SessionStore } from './store/session-tables';
import type { Turns } from './turns';

const tidyEveryMs = 60 * 60 * 1000;
/** Erasure resumes at the next start, so a short command need not wait for all of a long one. */
const tidyOnCloseMs = 2000;

const logged = (during: string, work: Promise<unknown>) =>
  work.catch((error: unknown) => logFailure(during, error));

/** The saved sessions, for every front end. While it is open, it erases what is due and rebuilds what is outdated. */
export class Library {
  readonly changed = new Listeners();

  private readonly undoTimers = new Map<string, NodeJS.Timeout>();
  private readonly tidyTimer: NodeJS.Timeout;
  private readonly firstTidying: Promise<unknown>;

  constructor(
    private readonly store: Remote<StoreItself> & { sessions: SessionStore },
    private readonly turns: Turns,
    readonly retentionDays: () => number | null,
  ) {
    turns.started.add(() => this.changed.notify());
    turns.ended.add(() => this.changed.notify());
    const tidy = () => logged('erasing', this.eraseDue());
    this.firstTidying = tidy();
    this.tidyTimer = setInterval(() => void tidy(), tidyEveryMs);
    void logged('rebuilding', this.rebuild());
  }

  /** What is known now. Labels, filters and searches are partial while `sessions.isRebuilding`. */
  async list(query: SessionQuery): Promise<SessionListing[]> {
    await this.closeAbandonedTurns();
    return this.store.sessions.listSessions(query);
  }

  /** The same, once nothing in it is outdated. It refuses where the saved sessions cannot be read. */
  async listWhole(query: SessionQuery): Promise<SessionListing[]> {
    await this.refuseIfUnopened();
    await this.firstTidying;
    await this.rebuild();
    return this.list(query);
  }

  async session(id: string): Promise<Session | null> {
    await this.closeAbandonedTurns();
    return this.turns.session(id);
  }

  /** A session with its recordings. It refuses where the saved sessions cannot be read. */
  async stored(id: string): Promise<StoredSession | null> {
    await this.refuseIfUnopened();
    await this.closeAbandonedTurns();
    return this.store.sessions.storedSession(id);
  }

  async add({ session, importKey }: ImportableSession): Promise<{ id: string; added: boolean }> {
    const saved = await this.store.sessions.addSession(session, importKey);
    this.changed.notify();
    return saved;
  }

  async edit(id: string, details: Partial<SessionDetails>): Promise<void> {
    await this.store.sessions.editSession(id, details);
    this.changed.notify();
  }

  async delete(id: string): Promise<void> {
    // In this order, so that a follow-up that waits for the running turn finds the session gone.
    await this.store.sessions.deleteSession(id);
    await this.turns.stopAll(id);
    this.endUndo(id);
    this.undoTimers.set(
      id,
      setTimeout(() => void this.confirmDeletion(id), undoDeleteMs),
    );
    this.changed.notify();
  }

  async restore(id: string): Promise<void> {
    if (!(await this.store.sessions.restoreSession(id))) refuseErasedSession();
    this.endUndo(id);
    this.changed.notify();
  }

  async eraseDue(): Promise<void> {
    await this.announcing(
      this.store.erase({ kind: 'due', now: Date.now(), retentionDays: this.retentionDays() }),
    );
  }

  /** Gives how many things each feature erased. For sessions, that counts turns. */
  eraseCitizen(userId: string): Promise<Record<string, number>> {
    return this.announcing(this.store.erase({ kind: 'citizen', userId }));
  }

  async close(): Promise<void> {
    clearInterval(this.tidyTimer);
    const deletions = Array.from(this.undoTimers.keys(), (id) => this.confirmDeletion(id));
    await Promise.race([
      Promise.all([this.firstTidying, ...deletions]),
      sleep(tidyOnCloseMs, undefined, { ref: false }),
    ]);
  }

  /** A store that could not be opened is empty, which must not pass for the truth. */
  async refuseIfUnopened(): Promise<void> {
    const problem = await this.store.openingProblem();
    if (problem) refuseUnopenedLibrary(problem);
  }

  private async announcing(erasing: Promise<Record<string, number>>) {
    const erased = await erasing;
    if (erased.sessions) this.changed.notify();
    return erased;
  }

  private async rebuild(): Promise<void> {
    if (await this.store.rebuild()) this.changed.notify();
  }

  private closeAbandonedTurns() {
    return logged('closing turns', this.store.sessions.closeAbandonedTurns());
  }

  private confirmDeletion(id: string) {
    this.endUndo(id);
    return logged('erasing', this.store.sessions.confirmDeletion(id));
  }

  private endUndo(id: string): void {
    clearTimeout(this.undoTimers.get(id));
    this.undoTimers.delete(id);
  }
}
