import type { Guard } from '../backend/guard';
import { Refusal } from '../http/replies';
import { mapRoutes, type Call, type Routes } from '../http/router';
import type { Stack } from '../stack';
import { labelsOf } from './documents/document';

/** The one OKF repository. */
export const conceptRepository = {
  repo_id: 'utilities',
  graph_name: 'OKF_utilities_v1',
  bundle_version: 1,
};

const refusal = (status: number, error: string, message: string) =>
  new Refusal(status, { error, message });

/** The OKF server as a caller with no scope sees it. */
export function conceptRoutes({ knowledgeBase }: Stack, guard: Guard): Routes {
  const { repo_id, graph_name, bundle_version } = conceptRepository;
  const concepts = knowledgeBase.documents.filter(({ form }) => form === 'concept');

  function conceptsIn({ params }: Call) {
    if (params.repo === repo_id) return concepts;
    throw refusal(404, 'REPO_NOT_FOUND', 'No repository has this id');
  }

  function find(among: typeof concepts, id: string) {
    const concept = among.find((candidate) => candidate.id === id);
    if (!concept) throw refusal(404, 'CONCEPT_NOT_FOUND', 'No concept has this id');
    return concept;
  }

  function needsScope(): never {
    throw refusal(403, 'FORBIDDEN_SCOPE', 'The token has no scope for this');
  }

  const routes: Routes = {
    'GET /api/okf/retrieval-config': () => ({
      config: { mode: 'hybrid' },
      source: 'default',
      engaged: true,
      serving_graph_count: 1,
      serving_repo_ids: [repo_id],
      serving_graphs: [{ repo_id, graph_name, domain: 'housing' }],
      warnings: [],
    }),
    'GET /api/okf/concepts/resolve-repo': ({ query }) => {
      if (!query.concept_id) throw refusal(400, 'CONCEPT_ID_REQUIRED', 'Name a concept');
      find(concepts, query.concept_id);
      return { repo_id, bundle_version };
    },
    'GET /api/okf/repos/:repo/concept-tree': (call) => {
      const [offset, limit] = [Number(call.query.offset ?? 0), Number(call.query.limit ?? 200)];
      const rows = conceptsIn(call).map(({ id, title }) => ({
        concept_id: id,
        title,
        is_index: false,
        index_status: 'indexed',
        links: [],
      }));
      return { total: rows.length, offset, limit, concepts: rows.slice(offset, offset + limit) };
    },
    'GET /api/okf/repos/:repo/concepts/:id': (call) => {
      const concept = find(conceptsIn(call), call.id);
      const { id, title, text } = concept;
      const card = { concept_id: id, title, labels: labelsOf(concept), links: [], sources: [] };
      return { ...conceptRepository, ...card, body: `# ${title}\n\n${text}` };
    },
    'GET /api/okf/repos': needsScope,
    'GET /api/okf/repos/:repo': needsScope,
    'GET /api/okf/repos/:repo/concepts': needsScope,
  };
  return mapRoutes(routes, guard.forUsers);
}
