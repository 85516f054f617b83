import { z } from 'zod';
import { counted } from './wording';

export const markedWordLimits = { count: 200, characters: 200 } as const;

export const redactionSchema = z.object({
  /** Off keeps personal data. Tokens and signed links are removed even then. */
  redact: z.boolean(),
  /** Names and other words that the operator marked. */
  words: z
    .array(z.string().max(markedWordLimits.characters, 'A marked word is over 200 characters long'))
    .max(markedWordLimits.count, 'At most 200 words can be marked'),
});
export type Redaction = z.infer<typeof redactionSchema>;

export const escalationSchema = redactionSchema.extend({
  /** One session, or two to compare. */
  sessionIds: z.array(z.string()).min(1).max(2),
});

/** What stands in the place of each character that was removed. */
export const mask = '█';

export const secretNames = {
  email: ['e-mail address', 'e-mail addresses'],
  number: ['phone or identity number', 'phone or identity numbers'],
  'user-id': ['user id', 'user ids'],
  word: ['marked word', 'marked words'],
  token: ['token', 'tokens'],
  'signed-url': ['signed link parameter', 'signed link parameters'],
} as const;
export type SecretKind = keyof typeof secretNames;

export interface Removed {
  kind: SecretKind;
  /** How many different ones. */
  count: number;
  /** The first few, for the operator to check. Never a credential. */
  examples: string[];
}

export interface EscalationPreview {
  removed: Removed[];
  /** Some turn now has another outcome, other findings or other sources than it had. */
  changesDiagnosis: boolean;
  /** What people wrote and were told, as it will leave. */
  passages: { label: string; text: string }[];
  /** Markdown. */
  summary: string;
}

/** "2 e-mail addresses" */
export const removedCount = ({ kind, count }: Removed) =>
  counted(count, secretNames[kind][0], secretNames[kind][1]);
