import type { SourceStability } from '#contract/comparison';
import { sourceName } from '#contract/envelope';
import type { Turn } from '#contract/turn';
import { matchSources, rankSources } from './match-sources';
import type { RankedSource } from './match-sources';

/** For a question asked several times: which runs cited each source, and at what rank. */
export function sourceStability(turns: readonly Pick<Turn, 'envelope'>[]): SourceStability {
  const envelopes = turns.flatMap((turn) => turn.envelope ?? []);
  const known: (RankedSource & { ranks: (number | null)[] })[] = [];
  envelopes.forEach((envelope, run) => {
    const cited = rankSources(envelope.sources);
    const matches = matchSources(known, cited);
    for (const ranked of cited) {
      const entry = matches.get(ranked) ?? { ...ranked, ranks: envelopes.map(() => null) };
      if (!matches.has(ranked)) known.push(entry);
      entry.ranks[run] = ranked.rank;
    }
  });
  const sources = known.map(({ source, ranks }) => ({
    name: sourceName(source),
    cited: ranks.filter((rank) => rank !== null).length,
    ranks,
  }));
  return {
    runs: envelopes.length,
    runsWithoutEnvelope: turns.length - envelopes.length,
    sources: sources.sort((x, y) => y.cited - x.cited),
  };
}
