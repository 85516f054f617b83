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
