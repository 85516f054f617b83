import { z } from 'zod';
import type { IndexedDocument, Passage } from './documents';
import type { Owner, Span, Tone } from './finding';
import { definePhrases, type Words } from './phrase';
import { saying } from './saying';

const says = definePhrases('complaint-input', {
  noFact: 'Type the figure or the words that it should say.',
});

export const longestComplaint = 500;

const typed = z.string().trim().max(longestComplaint);

/** What a person says is wrong with a turn. */
export const complaintSchema = z.object({
  /** A figure or a phrase. */
  shouldSay: typed.regex(/[\p{L}\p{N}]/u, saying(says.noFact)),
  /** The words of the answer that the person selected. */
  wrongText: typed.default(''),
  /** The question in English, where it was asked in another language. */
  englishQuestion: typed.default(''),
  /** The passage that the person picked in place of the console's choice. */
  passage: z.object({ documentId: z.string(), position: z.int() }).nullable().default(null),
});
export type Complaint = z.infer<typeof complaintSchema>;

export const causeNames = definePhrases('causeName', {
  'document-wrong': 'Document is wrong',
  'document-missing': 'No document says it',
  'not-ingested': 'Not ingested',
  mislabelled: 'Mislabelled',
  outranked: 'Outranked',
  'search-failed': 'Search failed',
  'model-ignored': 'Model ignored it',
  'translation-changed': 'Translation changed it',
  'already-right': 'Already right',
  unknown: 'Cause unknown',
});
export type Cause = keyof typeof causeNames;

export function causeTone(cause: Cause): Tone {
  if (cause === 'already-right') return 'neutral';
  return cause === 'unknown' ? 'warning' : 'fault';
}

/** The way of a fact from the knowledge base to the citizen, in order. */
export const stepNames = definePhrases('stepName', {
  document: 'A document says it',
  ingested: 'It was ingested when the question was asked',
  labels: 'Its labels fit the question’s filter',
  search: 'The search returned it',
  model: 'The model used it',
  translation: 'The translation kept it',
});
export type StepId = keyof typeof stepNames;

export interface Step {
  id: StepId;
  result: 'passed' | 'failed' | 'unknown' | 'not-reached';
  /** Null where the step was not reached. */
  evidence: Words | null;
  /** Something stood in for what could not be seen. */
  inferred: boolean;
}

/** A passage as it was when the cause was found, since documents change. */
export interface QuotedPassage extends Passage {
  marks: Span[];
  /** Null where the server sent the passage, and the knowledge base does not list its document. */
  document: Pick<
    IndexedDocument,
    'state' | 'status' | 'labels' | 'uploadedAt' | 'ingestedAt' | 'version'
  > | null;
  /** Null unless the answer cited its document. */
  cited: { score: number | null } | null;
}

export const experimentNames = definePhrases('experimentName', {
  'without-filter': 'Ask the same question without its filter',
  'in-english': 'Ask the same question in English',
  wider: 'Ask the same question with wider retrieval',
  again: 'Ask the same question again',
});
export type Experiment = keyof typeof experimentNames;

export interface Explanation {
  format: 1;
  foundAt: number;
  complaint: Complaint;
  cause: Cause;
  basis: 'observed' | 'suspected';
  owner: Owner;
  message: Words;
  nextStep: Words;
  steps: Step[];
  /** What the answer said in its place, with its span if the shown answer has it. */
  wrongValue: { text: string; span: Span | null } | null;
  right: QuotedPassage | null;
  wrong: QuotedPassage | null;
  /** More passages that have the right value, for the person to pick from. */
  others: QuotedPassage[];
  /** The names of the documents that could not be searched. */
  unread: string[];
  /** The person can help by typing the question in English. */
  needsEnglish: boolean;
  /** What would settle a suspected cause. It is sent only when the person agrees. */
  experiment: Experiment | null;
  tried: { experiment: Experiment; sessionId: string; result: Words } | null;
}

/** The name under which an explanation is saved with its turn. */
export const causeAttachment = 'cause';
