import type { Source } from '#contract/envelope';

export interface RankedSource {
  source: Source;
  rank: number;
}

const idKey = ({ source }: RankedSource) => source.id;
const nameKey = ({ source }: RankedSource) => source.name?.normalize().toLowerCase();
/** Sources with neither id nor name can be told apart only by their passages. */
const passageKey = ({ source }: RankedSource) =>
  (source.id ?? source.name) === undefined ? (source.passage ?? '') : undefined;

/** Each document once, at its best rank: the published shape has a row for every passage. */
export function rankSources(sources: readonly Source[]): RankedSource[] {
  const seen = new Set<string>();
  return sources
    .map((source, index) => ({ source, rank: index + 1 }))
    .filter((ranked) => {
      const key = idKey(ranked) ?? nameKey(ranked);
      return key === undefined || (!seen.has(key) && seen.add(key));
    });
}

/** Finds each of `later` in `earlier`: by id, then by name, since re-ingestion changes ids. */
export function matchSources<Earlier extends RankedSource>(
  earlier: readonly Earlier[],
  later: readonly RankedSource[],
): Map<RankedSource, Earlier> {
  const matches = new Map<RankedSource, Earlier>();
  for (const keyOf of [idKey, nameKey, passageKey]) {
    const taken = new Set(matches.values());
    const free = Map.groupBy(earlier.filter((ranked) => !taken.has(ranked)).reverse(), keyOf);
    free.delete(undefined);
    for (const ranked of later) {
      const match = matches.has(ranked) ? undefined : free.get(keyOf(ranked))?.pop();
      if (match) matches.set(ranked, match);
    }
  }
  return matches;
}
