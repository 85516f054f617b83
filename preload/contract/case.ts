import type { BatchWait } from './batch';
import type { CaseEvent, CaseState } from './case-history';
import type { Cause } from './cause';
import type { Owner } from './finding';
import type { Words } from './phrase';

/** The suite that notices when a wrong answer comes back. */
export const casesSuiteName = 'Cases';

/** Answers vary, so one right answer proves little. */
export const asksToVerify = 3;

/** A turn that a person marked as wrong, followed until it is fixed. */
export interface Case {
  turnId: string;
  sessionId: string;
  title: string;
  ticket: string;
  deploymentId: string | null;
  deploymentName: string;
  state: CaseState;
  cause: Cause;
  owner: Owner;
  shouldSay: string;
  wrongValue: string | null;
  /** The document that has to be acted on. */
  document: { id: string; name: string } | null;
  /** Oldest first. */
  history: CaseEvent[];
  /** Its question is in the suite. */
  guarded: boolean;
  /** How its documents have changed since it was last judged. Any change makes it worth verifying. */
  changes: Words[];
  /** A short reply to the citizen. */
  reply: Words;
}

/** The unresolved cases that one fix would settle along with this one. */
export const sharingFix = (one: Case, unresolved: readonly Case[]) =>
  unresolved.filter(
    ({ turnId, deploymentId, deploymentName, cause, document }) =>
      turnId !== one.turnId &&
      cause === one.cause &&
      document !== null &&
      document.id === one.document?.id &&
      (deploymentId ?? deploymentName) === (one.deploymentId ?? one.deploymentName),
  );

export interface VerifyProgress {
  turnId: string;
  /** Null while other cases go first. */
  answered: number | null;
  wait: BatchWait | null;
}

/** The verification whose answers a session holds, with its case. */
export function verificationIn(sessionId: string, cases: readonly Case[]) {
  for (const held of cases) {
    for (const event of held.history) {
      if (event.type === 'verification' && event.answersIn === sessionId)
        return { held, verification: event };
    }
  }
  return null;
}
