import type { Unread } from '#contract/documents';
import { limits } from '#contract/limits';
import { definePhrases } from '#contract/phrase';

const says = definePhrases('unread', {
  scan: 'It has no text, so it is probably a scan.',
  empty: 'It has no text.',
  damaged: 'It is damaged, or is not the kind of file that its name says.',
  password: 'It is protected by a password.',
  unsupported: 'The console reads PDF, DOCX, Excel, CSV, Markdown, HTML and text files only.',
  bytes: 'It is larger than the limit of {limit, number} MiB.',
  characters: 'It has more text than the limit of {limit, number} characters.',
  expands: 'It expands to more than the limit of {limit, number} MiB.',
  memory: 'Reading it needs more memory than the limit of {limit, number} MiB.',
  time: 'Reading it takes longer than the limit of {limit, number} seconds.',
  restricted: 'It is restricted, and your account may not read it.',
  missing: 'It is no longer there.',
});

const inMiB = (bytes: number) => ({ limit: bytes / 2 ** 20 });

export const unread = {
  scan: { code: 'no-text', reason: says.scan },
  empty: { code: 'no-text', reason: says.empty },
  damaged: { code: 'damaged', reason: says.damaged },
  password: { code: 'password', reason: says.password },
  unsupported: { code: 'unsupported', reason: says.unsupported },
  bytes: { code: 'too-large', reason: says.bytes(inMiB(limits.documentBytes)) },
  characters: { code: 'too-large', reason: says.characters({ limit: limits.documentCharacters }) },
  expands: { code: 'too-large', reason: says.expands(inMiB(limits.expandedDocumentBytes)) },
  memory: { code: 'too-large', reason: says.memory(inMiB(limits.readingMemoryBytes)) },
  time: { code: 'too-large', reason: says.time({ limit: limits.readingSeconds }) },
  restricted: { code: 'restricted', reason: says.restricted },
  missing: { code: 'missing', reason: says.missing },
} satisfies Record<string, Unread>;

/** One document cannot be read, and the others can go on. */
export class UnreadError extends Error {
  constructor(readonly unread: Unread) {
    super(unread.code);
  }
}
