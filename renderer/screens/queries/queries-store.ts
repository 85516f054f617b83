import { create } from 'zustand';
import type { QueryFilter } from '#contract/queries';
import { openSession } from '../../ask/ask-store';
import { call } from '../../bridge';
import { rerunBeside } from '../../replay/rerun-store';
import { blankForm, type SearchForm } from './search-form';

interface QueriesState {
  form: SearchForm;
  /** What was last searched for. */
  filter: QueryFilter;
  /** Counts the searches, so that the same one can be made again. */
  searches: number;
  /** The query that was opened last, where the keyboard goes on from. */
  lastId: string | null;
}

/** Kept while other screens show, so that the operator comes back to the same list. */
export const useQueries = create<QueriesState>(() => ({
  form: blankForm,
  filter: { offset: 0 },
  searches: 0,
  lastId: null,
}));

export const search = (form: SearchForm, filter: QueryFilter) =>
  useQueries.setState(({ searches }) => ({ form, filter, searches: searches + 1, lastId: null }));

export const turnPage = (offset: number) =>
  useQueries.setState(({ filter }) => ({ filter: { ...filter, offset }, lastId: null }));

let opening = false;

/** A second press while one is on its way does nothing: a re-run costs the deployment a question. */
async function withSession(deploymentId: string, id: string, show: (sessionId: string) => void) {
  if (opening) return;
  opening = true;
  const sessionId = await call('queries.open', { deploymentId, id }).finally(() => {
    opening = false;
  });
  useQueries.setState({ lastId: id });
  show(sessionId);
}

export const openQuery = (deploymentId: string, id: string) =>
  withSession(deploymentId, id, openSession);

export const rerunQuery = (deploymentId: string, id: string) =>
  withSession(deploymentId, id, (sessionId) => rerunBeside({ sessionId }));
