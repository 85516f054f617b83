import { once } from 'es-toolkit';
import type { Deployment } from '#contract/deployment';
import { problemOf } from '#contract/problem';
import { fetchCategories } from '../../products/genie/categories';
import { fetchConceptBytes, fetchConceptRecord, listConcepts } from '../../products/genie/concepts';
import {
  fetchFileBytes,
  fetchFileRecord,
  fetchIngestionLog,
  listFiles,
} from '../../products/genie/files';
import type { Reads } from '../../products/genie/records';
import { recordNamed, type Shelf } from './shelf';

function nullIfMissing(error: unknown): null {
  if (problemOf(error).code === 'not-found') return null;
  throw error;
}

export function deploymentShelf(deployment: Deployment, reads: Reads): Shelf {
  const files = once(() => listFiles(reads));
  return {
    async list() {
      const records = await files();
      const concepts = await listConcepts(reads);
      const getJson = reads.getJson.bind(reads);
      const categories = await fetchCategories({ deployment, getJson }).catch(() => []);
      return { ...concepts, categories, records: [...records, ...concepts.records] };
    },
    async find({ id, name, concept, repoId }, known) {
      if (!id) return name ? recordNamed(await files(), name) : null;
      if (!concept && !known?.concept) return fetchFileRecord(reads, id).catch(nullIfMissing);
      const conceptId = known?.concept?.conceptId ?? id;
      const repo = repoId ?? known?.concept?.repoId;
      const record = await fetchConceptRecord(reads, conceptId, repo).catch(nullIfMissing);
      if (!record || !known) return record;
      if (known.concept?.repoId !== repo) return { ...record, id: `${repo}/${conceptId}` };
      const { status, state, ingestedAt, concept: place } = known;
      return { ...record, id: known.id, status, state, ingestedAt, concept: place };
    },
    bytes: (record) =>
      record.concept
        ? fetchConceptBytes(reads, record.concept.repoId, record.concept.conceptId)
        : fetchFileBytes(reads, record),
    async ingestionLog({ id, concept }) {
      if (!concept) return fetchIngestionLog(reads, id);
      const { error: message } = concept;
      const lines = message ? [{ at: null, level: 'ERROR', stage: '', message }] : [];
      return { lines, chunkLabels: [] };
    },
  };
}
