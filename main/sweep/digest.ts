import { uniqBy } from 'es-toolkit';
import { sourceName } from '#contract/envelope';
import type { FindingCode, Tone } from '#contract/finding';
import { categoriesOf } from '#contract/question';
import type { CitedName } from '#contract/sweep';
import type { Turn } from '#contract/turn';
import { readTurn } from '../analysis/read-turn';
import { objectOf } from '../protocol/json-value';
import { recordingOf } from '../queries/looked-up-session';
import type { StoredQuery } from '../products/genie/stored-queries';

/** What a sweep counts and lists of one stored query. It is derived, and rebuilt from the record. */
export interface Digest {
  askedAt: number | null;
  question: string;
  language: string | null;
  category: string | null;
  tookMs: number | null;
  rating: number | null;
  tone: Tone;
  /** The most important first. */
  codes: FindingCode[];
  documents: CitedName[];
  /** It got no sources, or no answer. */
  unanswered: boolean;
}

const questionCharacters = 500;

/** No finding depends on the address, of which only the route is read. */
export const turnOf = (query: StoredQuery): Turn =>
  readTurn(recordingOf(query, 'https://deployment.invalid'));

export function digestOf(query: StoredQuery): Digest {
  const { question, envelope, findings, verdict, problem } = turnOf(query);
  // The deployment lists only answered queries, so a missing text shows no failure.
  const hasText = query.response !== null;
  const codes = [...(hasText && problem ? [problem] : []), ...findings].map(({ code }) => code);
  const documents = (envelope?.sources ?? []).map((source) => ({
    id: source.id ?? sourceName(source),
    name: sourceName(source),
  }));
  const listsNone = Array.isArray(objectOf(query.metadata).source_documents) && !documents.length;
  const saysNone = codes.some((code) => ['abstained', 'not-grounded', 'no-answer'].includes(code));
  return {
    askedAt: query.timestamp,
    question: query.text.slice(0, questionCharacters).toWellFormed(),
    language: query.context?.language?.toUpperCase() || null,
    category: (question && categoriesOf(question)[0]) || null,
    tookMs: query.responseTime,
    rating: query.userFeedback?.rating ?? null,
    tone: hasText ? verdict.tone : findings.length > 0 ? 'warning' : 'neutral',
    codes,
    documents: uniqBy(documents, ({ id }) => id),
    unanswered: hasText && (listsNone || saysNone),
  };
}
