import { z } from 'zod';
import type { Category } from '../deployment';
import type { Frame } from '../frame';
import type { TurnAddress } from '../preferences';
import type { Words } from '../phrase';
import { questionSchema } from '../question';
import type { ResponseHead } from '../recording';
import type { SavedTurn, Session } from '../session';
import { call, event } from './channel';

export interface TurnProgress {
  sessionId: string;
  turnId: string;
  /** The sequence number of `frames[0]`, by which a window notices a gap or an overlap. */
  firstIndex: number;
  frames: Frame[];
  response: ResponseHead | null;
}

/** A turn's end. Its frames have already come as progress. */
export type TurnEnd = Omit<SavedTurn, 'frames'> & { frameCount: number };

const nextQuestionSchema = z.object({
  deploymentId: z.string(),
  /** The session to follow up on, which then gives the history. */
  sessionId: z.string().nullable(),
  question: questionSchema,
  /** A person agreed to send a citizen's words to this deployment. */
  consented: z.boolean().default(false),
});
export type NextQuestion = z.infer<typeof nextQuestionSchema>;

export const turnCalls = {
  /** Null for a follow-up that was withdrawn. */
  'turns.ask': call(nextQuestionSchema).returns<Required<TurnAddress> | null>(),
  /** Takes the session's id. */
  'turns.withdrawFollowUp': call(z.string()).returns(),
  'turns.askAgain': call(z.string()).returns<Required<TurnAddress>>(),
  'turns.stop': call(z.string()).returns(),
  /** The sessions in which a turn is running, for a window that has just loaded. */
  'turns.runningSessions': call(z.void()).returns<string[]>(),
  /** Takes the turn's id. */
  'turns.copyCleanAnswer': call(z.string()).returns(),
  'turns.curl': call(z.string()).returns<{ command: string; needs: Words[] }>(),
  'turns.categories': call(z.string()).returns<Category[]>(),
};

export const turnEvents = {
  /** The session, with just the new turn. */
  'turns.started': event<Session>(),
  'turns.progress': event<TurnProgress>(),
  'turns.ended': event<TurnEnd>(),
};
