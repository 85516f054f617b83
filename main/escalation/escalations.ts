import type { Escalation, EscalationPreview, Redaction } from '#contract/escalation';
import type { SessionHeader } from '#contract/session';
import type { Cases } from '../cases/cases';
import type { StoredSession } from '../sessions/store/records';
import type { SessionStore } from '../sessions/store/session-tables';
import type { Output } from './escalate';
import { finishedSession } from './finished-session';
import { inEscalationWorker } from './in-worker';

interface Parts {
  store: { sessions: SessionStore };
  cases: Pick<Cases, 'handOn'>;
  exports: {
    underPolicy: <Choices extends Redaction>(wished: Choices) => Choices;
    recordSessions: (sessions: SessionHeader[]) => Promise<void>;
  };
}

type Wish = Omit<Escalation, 'language'>;

/** Lets saved sessions leave: under the policy, into the access log, and with their cases handed on. */
export class Escalations {
  constructor(private readonly parts: Parts) {}

  sessions(ids: string[]): Promise<StoredSession[]> {
    return Promise.all(
      [...new Set(ids)].map((id) => finishedSession(this.parts.store.sessions, id)),
    );
  }

  async preview({ sessionIds, ...wished }: Wish, locale: string): Promise<EscalationPreview> {
    const choices = this.parts.exports.underPolicy(wished);
    const sessions = await this.sessions(sessionIds);
    return inEscalationWorker((api) => api.previewIn(locale, sessions, choices));
  }

  async copySummary(wish: Wish, locale: string, copy: (summary: string) => unknown): Promise<void> {
    await copy((await this.preview(wish, locale)).summary);
    await this.noteSent(await this.sessions(wish.sessionIds), wish.handOff);
  }

  /** Asks for a place only once the sessions are known to be there. Null if none was chosen. */
  async save(
    { sessionIds, output, ...wished }: Wish & { output: Output },
    locale: string,
    choosePlace: () => Promise<string | null>,
  ): Promise<string | null> {
    const choices = this.parts.exports.underPolicy(wished);
    const sessions = await this.sessions(sessionIds);
    const path = await choosePlace();
    if (path === null) return null;
    await inEscalationWorker((api) => api.saveIn(locale, sessions, choices, { output, path }));
    await this.noteSent(sessions, choices.handOff);
    return path;
  }

  async noteSent(sessions: StoredSession[], handOff?: Wish['handOff']): Promise<void> {
    await this.parts.exports.recordSessions(sessions);
    await this.parts.cases.handOn({ sessionIds: sessions.map(({ id }) => id), handOff });
  }
}
