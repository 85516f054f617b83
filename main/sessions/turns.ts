import { randomBytes, randomUUID } from 'node:crypto';
import type { TurnProgress } from '#contract/channels/turns';
import type { Deployment } from '#contract/deployment';
import type { Problem } from '#contract/problem';
import { answerTraits } from '#contract/product';
import type { Question } from '#contract/question';
import type { SavedTurn, Session, SessionHeader } from '#contract/session';
import { buildChatRequest } from '../protocol/chat-request';
import { Listeners } from '../runtime/listeners';
import { log } from '../runtime/log';
import { LiveTurn, type LiveTurnParts } from './live-turn';
import { newSession } from './new-session';
import { refuseMissingSession } from './session-problems';
import type { SessionStore } from './store/session-tables';

export interface Asking {
  connection: LiveTurnParts['connection'];
  question: Question;
  /** The session to add the turn to, saved or new. By default, one named after the question. */
  session?: SessionHeader;
  /** The turn that this one sends again. */
  rerunOf?: string;
  /** Asks for the passages that the model is given. By default, of GENIE.AI alone. */
  withPassages?: true;
  /** Stops the turn. */
  signal?: AbortSignal;
}

export interface StartedTurn {
  sessionId: string;
  turnId: string;
  /** Never rejects: whatever went wrong is the turn's outcome. */
  ended: Promise<SavedTurn>;
}

/** Asks questions for every front end, and knows the turns that the store does not hold whole. */
export class Turns {
  /** The session, with just the new turn. */
  readonly started = new Listeners<Session>();
  readonly progress = new Listeners<TurnProgress>();
  readonly ended = new Listeners<SavedTurn>();
  /** The same, with the settings that the turn was asked under. */
  readonly endedOn = new Listeners<{ turn: SavedTurn; deployment: Deployment }>();
  readonly saveProblem = new Listeners<Problem>();

  private readonly inMemory = new Map<string, LiveTurn>();
  private readonly running = new Map<LiveTurn, Promise<SavedTurn>>();
  private readonly withdrawals = new Listeners<string>();
  private quitting = false;

  constructor(private readonly store: SessionStore) {}

  async ask({ connection, question, rerunOf, signal, ...asking }: Asking): Promise<StartedTurn> {
    const { deployment } = connection;
    const session = asking.session ?? newSession({ kind: 'asked', title: question.text });
    const place = {
      id: randomUUID(),
      sessionId: session.id,
      deploymentId: deployment.id,
      deploymentName: deployment.name,
      rerunOf: rerunOf ?? null,
    };
    const live = await LiveTurn.open({
      store: this.store,
      connection,
      session,
      place,
      request: buildChatRequest({
        address: deployment.address,
        route: deployment.route,
        question,
        withPassages: asking.withPassages ?? answerTraits[deployment.product].envelope,
        // The backend ties routing to this id, so only a conversation may keep it between turns.
        serverSessionId: session.kind === 'asked' ? session.id : randomUUID(),
        traceId: randomBytes(16).toString('hex'),
        spanId: randomBytes(8).toString('hex'),
      }),
      onProgress: (progress) => this.progress.notify(progress),
      onSaveProblem: (problem) => this.saveProblem.notify(problem),
    });
    this.inMemory.set(place.id, live);
    this.started.notify({ ...session, turns: [live.snapshot()] });
    const ended = this.runToEnd(live, signal);
    this.running.set(live, ended);
    return { sessionId: session.id, turnId: place.id, ended };
  }

  stop(turnId: string): void {
    this.inMemory.get(turnId)?.stop();
  }

  /** Stops a session's turns, or all as the app quits, and waits until they are saved. */
  async stopAll(sessionId?: string): Promise<void> {
    this.quitting ||= !sessionId;
    const stopping = this.runningIn(sessionId);
    for (const [live] of stopping) live.stop(sessionId ? 'cancelled' : 'interrupted');
    await Promise.all(stopping.map(([, ended]) => ended));
  }

  /**
   * Waits until no turn of a session is running. False if the question that waits is withdrawn
   * first. It refuses if the turns ended because the app quits.
   */
  async untilEnded(sessionId: string): Promise<boolean> {
    const waiting = new AbortController();
    const withdrawn = new Promise<false>((resolve) => {
      this.withdrawals.add((id) => {
        if (id === sessionId) resolve(false);
      }, waiting.signal);
    });
    const allEnded = Promise.all(this.runningIn(sessionId).map(([, ended]) => ended));
    const isWanted = await Promise.race([withdrawn, allEnded.then(() => true)]);
    waiting.abort();
    if (this.quitting) refuseMissingSession();
    return isWanted;
  }

  withdrawFollowUp(sessionId: string): void {
    this.withdrawals.notify(sessionId);
  }

  /** False for a turn that is only in this process's memory. */
  isSaved(turnId: string): boolean {
    return this.inMemory.get(turnId)?.saved ?? true;
  }

  runningSessions(): string[] {
    return [...new Set(Array.from(this.running.keys(), (live) => live.parts.session.id))];
  }

  async turn(id: string): Promise<SavedTurn> {
    return (
      this.inMemory.get(id)?.snapshot() ?? (await this.store.turn(id)) ?? refuseMissingSession()
    );
  }

  async header(sessionId: string): Promise<SessionHeader> {
    const stored = await this.unlessUnsaved(sessionId, this.store.sessionHeader(sessionId));
    return stored ?? this.inSession(sessionId)[0]?.parts.session ?? refuseMissingSession();
  }

  /** A saved session, with this process's running and unsaved turns as they now stand. */
  async session(id: string): Promise<Session | null> {
    // A turn may start or end while the store is being read.
    const ownBefore = this.inSession(id);
    const stored = await this.unlessUnsaved(id, this.store.session(id));
    const own = [...ownBefore, ...this.inSession(id)];
    const header = stored ?? own[0]?.parts.session;
    if (!header) return null;
    const turns = new Map(stored?.turns.map((turn) => [turn.id, turn]));
    for (const live of own) turns.set(live.parts.place.id, live.snapshot());
    return { ...header, turns: [...turns.values()] };
  }

  /** A failing store must not hide the answers that it could not take. */
  private unlessUnsaved<Value>(sessionId: string, reading: Promise<Value>): Promise<Value | null> {
    return reading.catch((error: unknown) => {
      if (this.inSession(sessionId).length === 0) throw error;
      return null;
    });
  }

  private runningIn(sessionId?: string) {
    return [...this.running].filter(([live]) => !sessionId || live.parts.session.id === sessionId);
  }

  private inSession(id: string): LiveTurn[] {
    return [...this.inMemory.values()].filter((live) => live.parts.session.id === id);
  }

  private async runToEnd(live: LiveTurn, signal?: AbortSignal): Promise<SavedTurn> {
    const stop = () => live.stop();
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    const turn = await live.run();
    signal?.removeEventListener('abort', stop);
    this.running.delete(live);
    if (live.saved) this.inMemory.delete(turn.id);
    log.info(`turn ${turn.id}: ${turn.outcome ?? ''} ${turn.problem?.code ?? ''}`);
    this.ended.notify(turn);
    this.endedOn.notify({ turn, deployment: live.parts.connection.deployment });
    return turn;
  }
}
