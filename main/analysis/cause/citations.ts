import type { CitedDocument, Passage } from '#contract/documents';
import { sourceName, type Source } from '#contract/envelope';

/** A source of the answer, with what the knowledge base holds of it. */
export interface Cited {
  documentId: string;
  name: string;
  score: number | null;
  /** What the model saw of it, where the server sent that. */
  sent: Passage | null;
  isRead: boolean;
}

/** A passage that the server sent has no place in the console's index. */
export const sentPosition = -1;

export const citationsOf = (
  sources: readonly Source[],
  documents: readonly CitedDocument[],
): Cited[] =>
  sources.map((source, index) => {
    const found = documents[index];
    const documentId = found?.document?.id ?? source.id ?? sourceName(source);
    const name = found?.document?.name ?? sourceName(source);
    const restricted = found?.document?.restricted ?? false;
    const sent: Passage | null = source.passage
      ? {
          kind: 'text',
          text: source.passage,
          place: {},
          context: [],
          documentId,
          documentName: name,
          restricted,
          position: sentPosition,
        }
      : null;
    return { documentId, name, score: source.score ?? null, sent, isRead: found?.unread === null };
  });
