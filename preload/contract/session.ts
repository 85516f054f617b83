import { z } from 'zod';
import { redactionSchema } from './escalation';
import type { Tone } from './finding';
import { definePhrases, type Words } from './phrase';
import type { Recording } from './recording';
import { outcomes, type Outcome, type Turn } from './turn';
import { saying } from './saying';

const says = definePhrases('session-input', {
  longTag: 'A tag can have at most 50 characters.',
  tooManyTags: 'A session can have at most 50 tags.',
});

export const sessionDetailsSchema = z.object({
  title: z.string().trim().max(200),
  ticket: z.string().trim().max(100),
  notes: z.string().max(20_000),
  tags: z
    .array(z.string().trim().min(1).max(50, saying(says.longTag)))
    .max(50, saying(says.tooManyTags)),
  pinned: z.boolean(),
  /** To be removed from exports. They are never exported or searched themselves. */
  markedWords: redactionSchema.shape.words,
});
export type SessionDetails = z.infer<typeof sessionDetailsSchema>;

/** `suite` sessions hold a suite's baselines and results, and stay out of the library. */
export type SessionKind = 'asked' | 'rerun' | 'imported' | 'looked-up' | 'suite';

/** Where a citizen's conversation came from. Every copy of it carries the same. */
export interface Origin {
  /** The session that first held it, with which its copies expire. */
  sessionId: string;
  /** Null where it came from no deployment known here. */
  deploymentId: string | null;
  /** Null unless it was a stored query. */
  queryId: string | null;
  /** Null where the source did not say who asked. */
  userId: string | null;
}

export interface SessionHeader extends SessionDetails {
  id: string;
  kind: SessionKind;
  createdAt: number;
  /** The session that this one sent again. */
  rerunOf: string | null;
  redacted: boolean;
  /** Its questions came from outside, and may hold a citizen's personal data. */
  fromCitizen: boolean;
  origin: Origin | null;
}

/** Where a turn belongs. */
export interface TurnPlace {
  id: string;
  sessionId: string;
  /** Null where an import came from no deployment known here. */
  deploymentId: string | null;
  deploymentName: string;
  /** The turn that this one sent again. */
  rerunOf: string | null;
}

export type SavedTurn = Turn & TurnPlace & Pick<Recording, 'feedback'>;

export interface Session extends SessionHeader {
  turns: SavedTurn[];
}

/** Whether a question to this deployment follows up on the session, or else must start a new one. */
export function continuesOn({ turns }: Pick<Session, 'turns'>, deploymentId: string): boolean {
  return (turns.at(-1)?.deploymentId ?? deploymentId) === deploymentId;
}

/** A turn as a list shows it, without reading its recording. */
export interface TurnListing {
  turnId: string;
  sessionId: string;
  deploymentName: string;
  startedAt: number | null;
  outcome: Outcome | null;
  label: Words;
  tone: Tone;
}

/**
 * A session, with its latest turn or, in a search, the latest one that matches. Where that turn is
 * good and another is not, `label` and `tone` tell of the other.
 */
export interface SessionListing extends SessionHeader, TurnListing {
  turnCount: number;
}

export const sessionQuerySchema = z.object({
  text: z.string().max(500).optional(),
  deploymentId: z.string().optional(),
  outcome: z.enum(outcomes).optional(),
  finding: z.string().optional(),
  language: z.string().optional(),
  /** Only the sessions that hold one of these turns. */
  turnIds: z.array(z.string()).optional(),
  /** Epoch milliseconds; `until` is exclusive. */
  since: z.number().optional(),
  until: z.number().optional(),
  limit: z.int().positive(),
});
export type SessionQuery = z.infer<typeof sessionQuerySchema>;

/** How long a deleted session can be brought back before its text is erased. */
export const undoDeleteMs = 10_000;
export const lookedUpRetentionDays = 30;

/** The code by which main refuses to send a citizen's words elsewhere until a person agrees. */
export const consentNeeded = 'consent-needed';

/** How many sessions the list shows before “Show more”. */
export const sessionsInPage = 40;
