import { randomUUID } from 'node:crypto';
import type { SessionHeader } from '#contract/session';

const titleLength = 120;

/** A header with a fresh id. A long title, such as a whole question, is shortened. */
export function newSession(
  fields: Pick<SessionHeader, 'kind' | 'title'> & Partial<SessionHeader>,
): SessionHeader {
  const letters = Array.from(fields.title.trim().replace(/\s+/g, ' '));
  return {
    id: randomUUID(),
    createdAt: Date.now(),
    ticket: '',
    notes: '',
    tags: [],
    pinned: false,
    markedWords: [],
    origin: null,
    rerunOf: null,
    redacted: false,
    fromCitizen: fields.kind === 'imported' || fields.kind === 'looked-up',
    ...fields,
    title: letters.slice(0, titleLength).join('') + (letters.length > titleLength ? '…' : ''),
  };
}

/** The header of a session that asks again what `original` asked, and so belongs to the same citizen. */
export function newRerunSession(
  original: SessionHeader,
  changes: Partial<Pick<SessionHeader, 'title' | 'rerunOf'>> = {},
): SessionHeader {
  const { id, title, ticket, tags, markedWords, redacted, fromCitizen, origin } = original;
  const inherited = { title, ticket, tags, markedWords, redacted, fromCitizen, origin };
  return newSession({ kind: 'rerun', rerunOf: id, ...inherited, ...changes });
}
