import { z } from 'zod';
import type { Catalogue, DocumentRecord, IngestionState } from '#contract/documents';
import { limits } from '#contract/limits';
import { definePhrases, sentences } from '#contract/phrase';
import { problemOf } from '#contract/problem';
import { instant, labels, optionalText, type Reads } from './records';

const says = definePhrases('genie-concepts', {
  notListed: 'The OKF concepts could not be listed.',
  repoNotListed: 'The concepts of the OKF repository “{repo}” could not be listed.',
});

type Concepts = Omit<Catalogue, 'categories'>;

const pageSize = 500;

const storedConcept = z.object({
  concept_id: z.string(),
  title: optionalText,
  labels,
  index_status: optionalText,
  last_error: optionalText,
  updated_at: instant,
  summary: optionalText,
  body: optionalText,
});
type Concept = z.infer<typeof storedConcept>;

const storedRepo = z.object({
  repo_id: z.string(),
  lifecycle_state: optionalText,
  version: z.union([z.string(), z.number()]).nullable().catch(null),
  updated_at: instant,
  ingested_at: instant,
});

interface Repo {
  id: string;
  serves: boolean;
  ingestedAt: number | null;
  version: string | null;
  /** The account has a scope on it, and so may see labels and errors. */
  scoped: boolean;
}

const retrievalConfig = z.object({
  config: z.object({ mode: optionalText }).nullable().catch(null),
  serving_repo_ids: labels,
  serving_graphs: z.array(z.object({ repo_id: z.string(), graph_name: optionalText })).catch([]),
});

const repoPath = (repoId: string) => `/api/okf/repos/${encodeURIComponent(repoId)}`;

/** OKF is switched off, the release lacks it, or the account may not see this part. */
function nullIfAbsent(error: unknown): null {
  const absent = ['not-found', 'forbidden', 'web-page', 'unexpected-reply'];
  if (absent.includes(problemOf(error).code)) return null;
  throw error;
}

function stateOf({ index_status: status }: Concept, { serves }: Repo): IngestionState {
  if (/fail|error/i.test(status ?? '')) return 'failed';
  return !serves || /pending|queued|parsed|indexing/i.test(status ?? '') ? 'pending' : 'ingested';
}

function recordOf(concept: Concept, repo: Repo): DocumentRecord {
  const { concept_id: conceptId, last_error: error } = concept;
  return {
    id: conceptId,
    name: concept.title ?? conceptId,
    kind: 'concept',
    status: concept.index_status,
    state: stateOf(concept, repo),
    labels: concept.labels,
    uploadedAt: concept.updated_at,
    ingestedAt: repo.ingestedAt,
    retractedAt: null,
    restricted: false,
    bytes: null,
    mimeType: 'text/markdown',
    sourceUrl: null,
    concept: { repoId: repo.id, conceptId, ...(error && { error }) },
    version: repo.version && [repo.version, concept.updated_at].join(),
  };
}

async function scopedRepos(reads: Reads): Promise<Repo[]> {
  const reply = z.object({ items: z.array(storedRepo), next_cursor: optionalText });
  const repos: z.infer<typeof storedRepo>[] = [];
  for (let cursor = ''; repos.length <= limits.documents;) {
    const page = await reads.getJson(`/api/okf/repos?limit=100${cursor}`, reply);
    repos.push(...page.items);
    if (!page.next_cursor || page.items.length === 0) break;
    cursor = `&cursor=${encodeURIComponent(page.next_cursor)}`;
  }
  return repos.map((repo) => ({
    id: repo.repo_id,
    serves: repo.lifecycle_state === 'publish' && repo.ingested_at !== null,
    ingestedAt: repo.ingested_at,
    version: [repo.version, repo.updated_at, repo.ingested_at].join(),
    scoped: true,
  }));
}

async function conceptsOf(reads: Reads, repo: Repo): Promise<DocumentRecord[]> {
  const concepts = z.array(storedConcept);
  const reply = z.union([
    z.object({ total: z.number(), concepts }),
    concepts.transform((all) => ({ total: all.length, concepts: all })),
  ]);
  const path = `${repoPath(repo.id)}/${repo.scoped ? 'concepts' : 'concept-tree'}`;
  const records: DocumentRecord[] = [];
  while (records.length <= limits.documents) {
    const page = await reads.getJson(`${path}?limit=${pageSize}&offset=${records.length}`, reply);
    records.push(...page.concepts.map((concept) => recordOf(concept, repo)));
    if (records.length >= page.total || page.concepts.length === 0) break;
  }
  return records;
}

async function reposAndMode(reads: Reads) {
  const config = await reads
    .getJson('/api/okf/retrieval-config', retrievalConfig)
    .catch(nullIfAbsent);
  const scoped = (await scopedRepos(reads).catch(nullIfAbsent)) ?? [];
  const graphs = new Map(config?.serving_graphs.map((graph) => [graph.repo_id, graph.graph_name]));
  const open = Array.from(new Set([...(config?.serving_repo_ids ?? []), ...graphs.keys()]))
    .filter((id) => !scoped.some((repo) => repo.id === id))
    .map((id): Repo => {
      // Only a graph whose name ends in its version shows when the concepts have changed.
      const version = /.*_v\d+$/.exec(graphs.get(id) ?? '')?.[0] ?? null;
      return { id, serves: true, ingestedAt: null, version, scoped: false };
    });
  return { repos: [...scoped, ...open], searchesFiles: config?.config?.mode !== 'okf_only' };
}

/** The concepts that this account may see. A failure is a gap, since the files still count. */
export async function listConcepts(reads: Reads): Promise<Concepts> {
  const catalogue: Concepts = { records: [], gaps: [], searchesFiles: true };
  const ids = new Set<string>();
  try {
    const { repos, searchesFiles } = await reposAndMode(reads);
    catalogue.searchesFiles = searchesFiles;
    for (const repo of repos) {
      const records = await conceptsOf(reads, repo).catch(nullIfAbsent);
      if (!records) catalogue.gaps.push(says.repoNotListed({ repo: repo.id }));
      for (const record of records ?? []) {
        // A concept's id is unique only within its repository.
        const id = ids.has(record.id) ? `${repo.id}/${record.id}` : record.id;
        ids.add(id);
        catalogue.records.push({ ...record, id });
      }
    }
  } catch (error) {
    catalogue.gaps.push(sentences(says.notListed, problemOf(error).message));
  }
  return catalogue;
}

const fetchCard = (reads: Reads, repoId: string, conceptId: string) =>
  reads.getJson(`${repoPath(repoId)}/concepts/${encodeURIComponent(conceptId)}`, storedConcept);

/** A cited concept, which an account may read even where it may not list it. */
export async function fetchConceptRecord(reads: Reads, conceptId: string, repoId?: string) {
  const path = `/api/okf/concepts/resolve-repo?concept_id=${encodeURIComponent(conceptId)}`;
  const id = repoId ?? (await reads.getJson(path, z.object({ repo_id: z.string() }))).repo_id;
  const repo = { id, serves: true, ingestedAt: null, version: null, scoped: false };
  return recordOf(await fetchCard(reads, id, conceptId), repo);
}

/** As Markdown. */
export async function fetchConceptBytes(reads: Reads, repoId: string, conceptId: string) {
  const { title, summary, body } = await fetchCard(reads, repoId, conceptId);
  const heading = title && !body?.trimStart().startsWith('# ') ? `# ${title}` : null;
  return Buffer.from([heading, summary, body].filter(Boolean).join('\n\n'));
}
