import { isRetrievable, type IndexedDocument } from '#contract/documents';
import type { Coverage, Topic } from '#contract/sweep';
import { seemsForeign } from '../../analysis/language/english-or-not';
import type { KnowledgeBase } from '../../documents/knowledge-base';

/** Each costs a search, and nobody acts on more. */
const mostSearched = 100;
/** A third word is often only how the question was put. */
const soughtWords = 2;

function coverageBy(holders: IndexedDocument[], topic: Topic, unread: number): Coverage {
  // A folder says nothing of ingestion.
  const served = holders.filter(({ state }) => isRetrievable(state) || state === 'unknown');
  const inTime = served.find(
    ({ ingestedAt }) => (ingestedAt ?? 0) <= (topic.lastAskedAt ?? Infinity),
  );
  const found = inTime ?? served[0] ?? holders[0];
  if (!found) return { kind: 'missing', unread };
  const kind = inTime ? 'not-found' : served.length > 0 ? 'ingested-since' : 'not-ingested';
  return { kind, document: { id: found.id, name: found.name } };
}

/** Says for each topic whether a passage has its words, as far as the index knows. It contacts nobody. */
export async function withCoverage(
  topics: Topic[],
  base: Pick<KnowledgeBase, 'listing' | 'search'>,
): Promise<Topic[]> {
  if (topics.length === 0) return topics;
  const { documents, listedAt } = await base.listing();
  if (listedAt === null) return topics;
  const byId = new Map(documents.map((document) => [document.id, document]));
  const unread = documents.filter(({ reading }) => reading !== 'read').length;
  const searched: Topic[] = [];
  for (const topic of topics.slice(0, mostSearched)) {
    const hits = await base.search(topic.words.slice(0, soughtWords).join(' '), { limit: 20 });
    const holders = hits.flatMap(({ documentId }) => byId.get(documentId) ?? []);
    // Documents are in English, so another language's words being absent shows nothing.
    const isUnknown = holders.length === 0 && seemsForeign(topic.examples.join(' '));
    searched.push(isUnknown ? topic : { ...topic, coverage: coverageBy(holders, topic, unread) });
  }
  return [...searched, ...topics.slice(mostSearched)];
}
