import type { SavedTurn, SessionHeader } from '#contract/session';
import { readObserved } from '../analysis/read-observed';
import type { StoredSession } from '../sessions/store/records';
import type { StoredTurn } from '../sessions/store/turn-rows';

export type DiagnosedTurn = SavedTurn & Pick<StoredTurn, 'attachments'>;

export interface DiagnosedSession extends SessionHeader {
  turns: DiagnosedTurn[];
}

/** Findings and problems are worded afresh, so those of a redacted recording quote no secret. */
export const diagnosed = (sessions: readonly StoredSession[]): DiagnosedSession[] =>
  sessions.map((session) => ({
    ...session,
    turns: session.turns.map(({ recording, ...rest }) => ({
      ...readObserved({ recording, ...rest }),
      ...rest,
    })),
  }));
