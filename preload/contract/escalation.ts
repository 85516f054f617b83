import { z } from 'zod';
import { consoleLanguageCodes } from './locale';
import { definePhrases, type Words } from './phrase';
import { saying } from './saying';

const says = definePhrases('redaction-input', {
  longWord: 'A marked word is over 200 characters long.',
  tooMany: 'At most 200 words can be marked.',
});

export const markedWordLimits = { count: 200, characters: 200 } as const;

export const redactionSchema = z.object({
  /** Off keeps personal data. Tokens and signed links are removed even then. */
  redact: z.boolean(),
  /** Names and other words that the operator marked. */
  words: z
    .array(z.string().max(markedWordLimits.characters, saying(says.longWord)))
    .max(markedWordLimits.count, saying(says.tooMany)),
});
export type Redaction = z.infer<typeof redactionSchema>;

export const mostHandedOn = 100;

/** Cases that go to one team, in a summary and a report that are written for it. */
const handOffSchema = z.object({
  turnIds: z.array(z.string()).min(1).max(mostHandedOn),
  reader: z.enum(['content', 'platform']),
});
export type HandOff = z.infer<typeof handOffSchema>;

export const escalationSchema = redactionSchema.extend({
  /** One session, two to compare, or those that hold the cases of a hand-off. */
  sessionIds: z.array(z.string()).min(1).max(mostHandedOn),
  handOff: handOffSchema.optional(),
  /** Of the summary and the report. A bundle is always English. */
  language: z.enum(consoleLanguageCodes).default('en'),
});
export type Escalation = z.infer<typeof escalationSchema>;

/** What stands in the place of each character that was removed. */
export const mask = '█';

export const secretCounts = definePhrases('secret', {
  email: '{count, plural, one {# e-mail address} other {# e-mail addresses}}',
  number: '{count, plural, one {# phone or identity number} other {# phone or identity numbers}}',
  'birth-date': '{count, plural, one {# date of birth} other {# dates of birth}}',
  'user-id': '{count, plural, one {# user id} other {# user ids}}',
  word: '{count, plural, one {# marked word} other {# marked words}}',
  token: '{count, plural, one {# token} other {# tokens}}',
  'signed-url': '{count, plural, one {# signed link parameter} other {# signed link parameters}}',
});
export type SecretKind = keyof typeof secretCounts;

export interface Removed {
  kind: SecretKind;
  /** How many different ones. */
  count: number;
  /** The first few, for the operator to check. Never a credential. */
  examples: string[];
}

export interface EscalationPreview {
  removed: Removed[];
  /** What was taken out in one place, and can still be read in the finished copy. */
  stillReadable: string[];
  /** Some turn now has another outcome, other findings or other sources than it had. */
  changesDiagnosis: boolean;
  /** What people wrote and were told, as it will leave. */
  texts: { label: Words; text: string }[];
  /** Markdown. */
  summary: string;
}

export const removedCount = ({ kind, count }: Removed) => secretCounts[kind]({ count });

/** The marks that were saved with these sessions. */
export const markedWordsOf = (sessions: readonly ({ markedWords: string[] } | null)[]) => [
  ...new Set(sessions.flatMap((session) => session?.markedWords ?? [])),
];
