import type { SourceChange, SourceRow } from '#contract/comparison';
import { sourceName } from '#contract/envelope';
import type { Source } from '#contract/envelope';
import { matchSources, rankSources } from './match-sources';
import type { RankedSource } from './match-sources';

const order: SourceChange[] = ['lost', 'gained', 'moved', 'same'];

function changeOf(a: RankedSource | undefined, b: RankedSource | undefined): SourceChange {
  if (!b) return 'lost';
  if (!a) return 'gained';
  return a.rank === b.rank ? 'same' : 'moved';
}

const rowOf = (name: string, a: RankedSource | undefined, b?: RankedSource): SourceRow => ({
  name,
  change: changeOf(a, b),
  rankA: a?.rank ?? null,
  rankB: b?.rank ?? null,
  scoreA: a?.source.score ?? null,
  scoreB: b?.source.score ?? null,
});

export function compareSources(a: readonly Source[], b: readonly Source[]): SourceRow[] {
  const [rankedA, rankedB] = [rankSources(a), rankSources(b)];
  const matches = matchSources(rankedA, rankedB);
  const kept = new Set(matches.values());
  const lost = rankedA
    .filter((inA) => !kept.has(inA))
    .map((inA) => rowOf(sourceName(inA.source), inA));
  const cited = rankedB.map((inB) => {
    const inA = matches.get(inB);
    return rowOf(inB.source.name ?? inA?.source.name ?? sourceName(inB.source), inA, inB);
  });
  return lost.concat(cited).sort((x, y) => order.indexOf(x.change) - order.indexOf(y.change));
}

export const namesOf = (rows: readonly SourceRow[] | null, change: SourceChange) =>
  (rows ?? []).filter((row) => row.change === change).map((row) => row.name);
