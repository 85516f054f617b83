import type { CitedDocument } from '#contract/documents';
import { sourceName } from '#contract/envelope';
import type { CheckedSource } from '#contract/support';
import type { DecodedTurn } from '#contract/turn';
import type { KnowledgeBase } from '../documents/knowledge-base';
import type { SourcePassage } from './match-items';

export type CitedDocuments = Pick<KnowledgeBase, 'folder' | 'readCited' | 'passages'>;

function accessOf({ document, unread }: CitedDocument): CheckedSource['access'] {
  if (document?.restricted || unread?.code === 'restricted') return 'restricted';
  return document ? 'open' : 'unknown';
}

/** The text of a turn's sources: what the server sent of each, or else its whole document. */
export async function readSources(turn: DecodedTurn, base: CitedDocuments, signal: AbortSignal) {
  const listed = turn.envelope?.sources ?? [];
  // Some releases send only the first passage of each file with an answer that is not streamed.
  const sentMayBePart = turn.question?.stream === false;
  const wantsDocuments = sentMayBePart || base.folder !== null;
  const sources: CheckedSource[] = [];
  const passages: SourcePassage[][] = [];
  const searched = new Set<string>();

  for (const [source, cited] of (await base.readCited(listed, signal)).entries()) {
    const { id, passage: sent } = listed[source] ?? {};
    const documentName = cited.name || sourceName({ id, labels: [] });
    const documentId = cited.document?.id ?? id ?? documentName;
    const origin = { source, documentId, documentName };
    if (sent) passages.push([{ ...origin, text: sent, place: {}, sent: true }]);

    const searchesDocument = !cited.unread && (!sent || wantsDocuments);
    if (searchesDocument && !searched.has(documentId)) {
      searched.add(documentId);
      const whole = await base.passages([documentId]);
      passages.push(whole.map(({ text, place }) => ({ ...origin, text, place, sent: false })));
    }
    const sentIsEnough = Boolean(sent) && !(sentMayBePart && turn.route === 'backend');
    sources.push({
      name: documentName,
      access: accessOf(cited),
      sentOnly: Boolean(sent) && !searchesDocument,
      unread: sentIsEnough ? null : (cited.unread?.reason ?? null),
      ...(!sentIsEnough && cited.unread?.code === 'not-fetched' && { outage: true }),
    });
  }
  return { sources, passages: passages.flat() };
}
