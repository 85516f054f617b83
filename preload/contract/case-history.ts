import { z } from 'zod';
import { causeNames, stepNames, type Cause, type StepId } from './cause';
import { wordsSchema } from './stored-words';
import { word } from './word';

/** The name under which a case's history is saved with its turn, and travels in a bundle. */
export const caseAttachment = 'case';

export const longestReason = 500;

const cause = z.enum(Object.keys(causeNames) as Cause[]);
const step = z.enum(Object.keys(stepNames) as StepId[]);

// Redaction leaves the values of `type`, `timestamp`, `state` and `code` as they are.
const eventOf = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), timestamp: z.number().min(0).max(8e15), ...fields });

const verificationSchema = eventOf('verification', {
  state: z.enum(['fixed', 'failing', 'unjudged']),
  /** Of the answers that were judged, those that were right. */
  right: z.int(),
  judged: z.int(),
  deploymentName: z.string(),
  /** It was asked of another deployment than the citizen's, which leaves the case as it was. */
  elsewhere: z.boolean(),
  /** What fails now, where that was found. */
  failure: z.object({ code: cause, step: step.nullable() }).nullable(),
  detail: wordsSchema.nullable(),
  /** The session that holds the answers. */
  answersIn: z.string().nullable(),
});
export type Verification = z.infer<typeof verificationSchema>;

const eventSchema = z.discriminatedUnion('type', [
  eventOf('marked', { shouldSay: z.string(), wrongText: z.string() }),
  eventOf('cause', { code: cause }),
  eventOf('guarded', {}),
  eventOf('handed-on', { others: z.int() }),
  verificationSchema,
  eventOf('failed-in-run', { deploymentName: z.string() }),
  eventOf('closed', { reason: z.string() }),
  eventOf('reopened', {}),
]);
export type CaseEvent = z.infer<typeof eventSchema>;

const savedSchema = z.object({ format: z.literal(1), history: z.array(eventSchema).min(1) });

/** An imported attachment may have any shape. Empty where it is not understood. */
export const savedHistory = (attachment: unknown): CaseEvent[] =>
  savedSchema.safeParse(attachment).data?.history ?? [];

export const historyAttachment = (history: CaseEvent[]) => ({ format: 1, history });

export type CaseState = 'open' | 'handed-on' | 'verified' | 'closed';

export const isUnresolved = (state: CaseState) => state === 'open' || state === 'handed-on';

export function stateAfter(state: CaseState, event: CaseEvent): CaseState {
  switch (event.type) {
    case 'marked':
    case 'reopened':
      return 'open';
    case 'closed':
      return 'closed';
    case 'handed-on':
      return state === 'open' ? 'handed-on' : state;
    case 'failed-in-run':
      return state === 'verified' ? 'open' : state;
    case 'verification':
      if (event.elsewhere || state === 'closed') return state;
      if (event.state === 'fixed') return 'verified';
      return event.state === 'failing' && state === 'verified' ? 'open' : state;
    case 'cause':
    case 'guarded':
      return state;
  }
}

export const stateOf = (history: readonly CaseEvent[]) => history.reduce(stateAfter, 'open');

/** One from before the complaint was changed tells nothing of it. */
export function latestVerification(history: readonly CaseEvent[]): Verification | null {
  const latest = history.findLast(({ type }) => type === 'verification' || type === 'marked');
  return latest?.type === 'verification' ? latest : null;
}

/** Exported files hold a history in sentences, and none of this console's own ids. */
export function withExportedCase(attachments: Record<string, unknown>): Record<string, unknown> {
  const history = savedHistory(attachments[caseAttachment]).map((event) =>
    event.type === 'verification'
      ? { ...event, detail: event.detail && word(event.detail), answersIn: null }
      : event,
  );
  if (history.length === 0) return attachments;
  return { ...attachments, [caseAttachment]: historyAttachment(history) };
}
