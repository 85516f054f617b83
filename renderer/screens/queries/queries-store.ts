import { create } from 'zustand';
import type { QueryFilter } from '#contract/queries';
import { isoDay, midnight } from '#contract/sweep';
import { openSession } from '../../ask/ask-store';
import { call } from '../../bridge';
import { rerunBeside } from '../../replay/rerun-store';
import { useSweep } from '../../sweep/sweep-store';
import { blankForm, readForm, type SearchForm } from './search-form';

interface QueriesState {
  form: SearchForm;
  /** What was last searched for. */
  filter: QueryFilter;
  /** Counts the searches, so that the same one can be made again. */
  searches: number;
  /** The query that was opened last, where the keyboard goes on from. */
  lastId: string | null;
  /** The same among the swept answers. */
  lastKey: number | null;
}

/** Kept while other screens show, so that the operator comes back to the same list. */
export const useQueries = create<QueriesState>(() => ({
  form: blankForm,
  filter: { offset: 0 },
  searches: 0,
  lastId: null,
  lastKey: null,
}));

export const search = (form: SearchForm, filter: QueryFilter) =>
  useQueries.setState(({ searches }) => ({ form, filter, searches: searches + 1, lastId: null }));

/** Searches the deployment itself. */
export function lookUp(fields: Partial<SearchForm>): void {
  const form = { ...blankForm, ...fields };
  const { filter } = readForm(form);
  if (filter) search(form, filter);
  useSweep.setState({ source: 'lookup' });
}

/** All of a citizen's queries, or those from the day before a moment to the day after. */
export function lookUpCitizen(userId: string, around: number | null = null): void {
  const day = (daysLater: number) => (around === null ? '' : isoDay(midnight(around, daysLater)));
  lookUp({ userId, since: day(-1), until: day(1) });
}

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
