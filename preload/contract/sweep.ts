import { z } from 'zod';
import type { BatchWait } from './batch';
import type { FindingCode, Owner, Tone } from './finding';
import type { Words } from './phrase';
import type { Problem } from './problem';

export const dayMs = 24 * 60 * 60 * 1000;

/** Epoch milliseconds; `until` is exclusive. */
export const periodSchema = z.object({ since: z.int().min(0), until: z.int().min(0) });
export type Period = z.infer<typeof periodSchema>;

export const periodBefore = ({ since, until }: Period): Period => ({
  since: Math.max(0, 2 * since - until),
  until: since,
});

/** The local midnight that begins the day of a moment, or a later day. */
export function midnight(epochMs: number, daysLater = 0): number {
  const then = new Date(epochMs);
  return new Date(then.getFullYear(), then.getMonth(), then.getDate() + daysLater).getTime();
}

/** The local day, as 2026-12-18. Swedish spells dates that way. */
export const isoDay = (epochMs: number) => new Date(epochMs).toLocaleDateString('sv');

/** Whole local days up to now, of which today is the last. */
export const lastDays = (days: number, now = Date.now()): Period => ({
  since: midnight(now, 1 - days),
  until: now,
});

export interface SweepProgress {
  step: 'reading' | 'comparing' | 'checking';
  done: number;
  /** Null until it is known. */
  total: number | null;
  wait: BatchWait | null;
}

export interface SweepStatus {
  progress: SweepProgress;
  /** Why it has paused. Null while it runs. */
  problem: Problem | null;
}

export interface Tally {
  answers: number;
  /** Answers with a fault or a warning. */
  withProblem: number;
}

export interface DayTally extends Tally, Period {
  withFault: number;
}

export interface ProblemTally {
  code: FindingCode;
  label: Words;
  owner: Owner;
  count: number;
  /** Null if none of its answers has a time. */
  firstSeen: number | null;
  /** Of its share of answers, against the period before: 0.1 is a tenth more. Null where unknown. */
  change: number | null;
  onset: { kind: 'began' | 'jumped'; day: number } | null;
}

/** `key` is null for the answers whose record does not say. */
export interface Slice extends Tally {
  key: string | null;
  name: string | null;
}

export interface SweepSummary extends Tally {
  period: Period;
  /** False if part of the period may not have been read. */
  isWhole: boolean;
  citizens: number;
  byStaff: number;
  /** Null unless both periods were read whole. */
  before: Tally | null;
  days: DayTally[];
  /** By finding, the most frequent first. */
  problems: ProblemTally[];
  /** The same, with the findings that mean "no sources" as one. */
  kinds: ProblemTally[];
  languages: Slice[];
  categories: Slice[];
  documents: Slice[];
  /** Answers that cite a document, and those of them that were held against it. */
  withSources: number;
  checkedForSupport: number;
}

/**
 * - `missing`: no document has the topic's words.
 * - `not-found`: a document that can be retrieved has them.
 * - `not-ingested`: only a document that cannot be retrieved has them.
 * - `ingested-since`: one has them, and was ingested after the last of the questions.
 */
export type Coverage =
  | { kind: 'missing'; unread: number }
  | { kind: 'not-found' | 'not-ingested' | 'ingested-since'; document: CitedName };

export interface CitedName {
  id: string;
  name: string;
}

export interface Topic {
  words: string[];
  queryIds: string[];
  examples: string[];
  lastAskedAt: number | null;
  /** Null where the documents could not be searched for it. */
  coverage: Coverage | null;
}

/** Which swept answers to list. All the given conditions hold. */
export const selectionSchema = z
  .object({
    /** Without it, every answer that is held. */
    period: periodSchema,
    text: z.string().max(500),
    problem: z.string(),
    verdict: z.enum(['good', 'problem', 'fault']),
    language: z.string().nullable(),
    category: z.string().nullable(),
    document: z.string(),
    rating: z.enum(['low', 'high', 'any', 'none']),
    userId: z.string(),
    queryIds: z.array(z.string()),
    /** The answers that are otherwise left out. */
    byStaff: z.literal(true),
  })
  .partial();
export type Selection = z.infer<typeof selectionSchema>;

export interface SweptAnswer {
  key: number;
  id: string;
  askedAt: number | null;
  userId: string | null;
  question: string;
  language: string | null;
  tookMs: number | null;
  rating: number | null;
  tone: Tone;
  label: Words;
}

/** The answers that cited a document, or that gave a wrong value from it. */
export interface Reach {
  queryIds: string[];
  citizens: number;
  firstSeen: number | null;
  /** What sweeps have read, and so what was searched. */
  searched: Period;
  /** False if there are gaps in that. */
  isWhole: boolean;
}

export const mostSuiteQuestions = 200;
