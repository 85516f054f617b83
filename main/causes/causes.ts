import { causeAttachment, type Complaint, type Explanation } from '#contract/cause';
import type { Listing } from '#contract/documents';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { savedExplanation } from '#contract/saved-cause';
import type { SessionHeader, TurnPlace } from '#contract/session';
import type { DecodedTurn } from '#contract/turn';
import { afterExperiment, questionFor } from '../analysis/cause/experiment';
import type { SearchOutage } from '../analysis/cause/search-step';
import type { Connection } from '../deployment/connection';
import type { KnowledgeBase } from '../documents/knowledge-base';
import { englishAnswer } from '../queries/english-answer';
import { Listeners } from '../runtime/listeners';
import { requireConsentForTurns } from '../sessions/consent';
import type { Library } from '../sessions/library';
import { newRerunSession } from '../sessions/new-session';
import type { SessionStore } from '../sessions/store/session-tables';
import type { Turns } from '../sessions/turns';
import { findCause } from './find-cause';

const says = definePhrases('causes', {
  running: 'The answer is still arriving.',
  wait: 'Wait for it to end, or stop it.',
  noExperiment: 'No question would tell more about this turn.',
  readSteps: 'Read the steps and their evidence.',
});

/** The turn that a person complains of. One that was read from a file is not saved. */
export interface Subject {
  turn: DecodedTurn & TurnPlace;
  session: SessionHeader;
  isSaved: boolean;
}

/** Where the evidence is to be had. */
export interface Sources {
  base: KnowledgeBase;
  /** Null where there is only a folder of documents. */
  connect: (() => Promise<Connection>) | null;
  updateIndex?: () => Promise<Listing>;
  signal: AbortSignal;
}

interface Parts {
  store: Pick<SessionStore, 'attach' | 'attachments'>;
  library: Pick<Library, 'edit'>;
  turns: Pick<Turns, 'ask' | 'turn' | 'header'>;
  /** Awaited once a turn's explanation is saved or withdrawn, so that no command exits before it. */
  follow: (turnId: string, explanation: Explanation | null) => Promise<void>;
  /** Null where the logs show none, or cannot be read. */
  searchOutage?: (turn: DecodedTurn, connection: Connection) => Promise<SearchOutage | null>;
}

/** Finds why turns were wrong, and keeps that with them. */
export class Causes {
  /** A saved turn's explanation was found, changed or withdrawn. */
  readonly changed = new Listeners();

  constructor(private readonly parts: Parts) {}

  async subject(turnId: string): Promise<Subject> {
    const turn = await this.parts.turns.turn(turnId);
    return { turn, session: await this.parts.turns.header(turn.sessionId), isSaved: true };
  }

  async saved(turnId: string): Promise<Explanation | null> {
    return savedExplanation((await this.parts.store.attachments(turnId))[causeAttachment]);
  }

  /** It asks the deployment no question, and saves nothing. */
  async find(turn: DecodedTurn, complaint: Complaint, sources: Sources): Promise<Explanation> {
    if (turn.outcome === null) refuse('turn-running', says.running, says.wait);
    const { base, connect, signal, updateIndex = () => base.update(signal) } = sources;
    const { searchOutage } = this.parts;
    return findCause({
      turn,
      complaint,
      englishAnswer: await englishAnswer(turn, connect),
      base,
      updateIndex,
      searchOutage: async () =>
        connect && searchOutage
          ? connect()
              .then((connection) => searchOutage(turn, connection))
              .catch(() => null)
          : null,
      signal,
    });
  }

  async markAsWrong(
    subject: Subject,
    complaint: Complaint,
    sources: Sources,
  ): Promise<Explanation> {
    return this.keep(subject, await this.find(subject.turn, complaint, sources));
  }

  /** Sends the one question that the explanation offers, as a re-run of the turn. */
  async tryExperiment(
    subject: Subject,
    before: Explanation,
    sending: { connection: Connection; consented: boolean; signal: AbortSignal },
  ): Promise<Explanation> {
    const { turn: original, session, isSaved } = subject;
    const { connection, consented, signal } = sending;
    const { experiment } = before;
    if (!experiment || !original.question)
      refuse('no-experiment', says.noExperiment, says.readSteps);
    requireConsentForTurns(session, [original], connection.deployment, consented);

    const { sessionId, ended } = await this.parts.turns.ask({
      connection,
      question: questionFor(experiment, original.question, before),
      session: newRerunSession(session, { rerunOf: isSaved ? session.id : null }),
      rerunOf: isSaved ? original.id : undefined,
      signal,
    });
    const rerun = await ended;
    signal.throwIfAborted();
    return this.keep(subject, afterExperiment(before, { experiment, sessionId, original, rerun }));
  }

  async withdraw(subject: Subject): Promise<void> {
    await this.parts.store.attach(subject.turn.id, causeAttachment, null);
    await this.parts.follow(subject.turn.id, null);
    this.changed.notify();
  }

  private async keep(subject: Subject, explanation: Explanation): Promise<Explanation> {
    if (!subject.isSaved) return explanation;
    await this.parts.store.attach(subject.turn.id, causeAttachment, explanation);
    if (explanation.cause !== 'already-right')
      await this.parts.library.edit(subject.session.id, { pinned: true });
    await this.parts.follow(subject.turn.id, explanation);
    this.changed.notify();
    return explanation;
  }
}
