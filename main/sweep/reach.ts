import { chunk } from 'es-toolkit';
import type { Reach } from '#contract/sweep';
import type { StoredQuery } from '../products/genie/stored-queries';
import { holdsPhrase } from '../suites/checks/holds';
import { gapsIn } from './reading/spans';
import type { SweepStore } from './store/sweep-tables';

const recordsAtOnce = 500;

/** The ids of those whose answer has the value, in any spelling. */
export const idsSaying = (queries: StoredQuery[], value: string) =>
  queries
    .filter(({ response, context }) =>
      holdsPhrase({ answer: response ?? '', language: context?.language ?? null }, value),
    )
    .map(({ _key }) => _key);

interface ReachParts {
  store: SweepStore;
  source: number;
  /** Keeps those that have the value in question. */
  narrow: ((queries: StoredQuery[]) => Promise<string[]>) | null;
}

/** Who was answered from one of these documents, among all that sweeps have read. */
export async function reachOf(
  documents: string[],
  { store, source, narrow }: ReachParts,
): Promise<Reach | null> {
  const spans = await store.spans(source);
  if (spans.length === 0) return null;
  const searched = {
    since: Math.min(...spans.map(({ since }) => since)),
    until: Math.max(...spans.map(({ until, readAt }) => Math.min(until, readAt))),
  };
  const told = [];
  for (const part of chunk(await store.citing(source, documents), recordsAtOnce)) {
    const kept = narrow && new Set(await narrow(await store.records(part.map(({ key }) => key))));
    told.push(...part.filter(({ id }) => kept?.has(id) ?? true));
  }
  return {
    queryIds: told.map(({ id }) => id),
    citizens: new Set(told.flatMap(({ userId }) => userId ?? [])).size,
    firstSeen: told.findLast(({ askedAt }) => askedAt !== null)?.askedAt ?? null,
    searched,
    isWhole: gapsIn(searched, spans).length === 0,
  };
}
