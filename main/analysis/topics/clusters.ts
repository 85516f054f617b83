/** Weights by term. */
export type Vector = Map<string, number>;

/** `sum` adds up its members' vectors, so two sums give the average likeness of all their pairs. */
export interface Cluster {
  members: number[];
  sum: Vector;
}

/** How many of the next holders of each of its terms a vector is compared with. */
const reach = 12;
const mostNeighbours = 8;
/** The bar for merging falls by this factor in each round. */
const barStep = 0.8;

export function dot(a: Vector, b: Vector): number {
  if (a.size > b.size) return dot(b, a);
  let product = 0;
  for (const [term, weight] of a) product += weight * (b.get(term) ?? 0);
  return product;
}

const likeness = (a: Cluster, b: Cluster) =>
  dot(a.sum, b.sum) / (a.members.length * b.members.length);

type Pair = [number, number];

/** Each cluster with the few that are most like it. The work for one does not grow with their number. */
function nearPairs(clusters: Cluster[], least: number): Pair[] {
  const holders = new Map<string, number[]>();
  return clusters.flatMap((cluster, index) => {
    const candidates = new Set<number>();
    const heaviest = [...cluster.sum].sort((a, b) => b[1] - a[1]).slice(0, reach);
    for (const [term] of heaviest) {
      const earlier = holders.get(term) ?? [];
      for (const other of earlier) candidates.add(other);
      holders.set(term, [...earlier.slice(1 - reach), index]);
    }
    return Array.from(candidates, (other) => ({
      other,
      alike: likeness(cluster, clusters[other] ?? cluster),
    }))
      .filter(({ alike }) => alike >= least)
      .sort((a, b) => b.alike - a.alike)
      .slice(0, mostNeighbours)
      .map(({ other }): Pair => [other, index]);
  });
}

function absorb(large: Cluster, small: Cluster): void {
  for (const member of small.members) large.members.push(member);
  for (const [term, weight] of small.sum) large.sum.set(term, (large.sum.get(term) ?? 0) + weight);
}

/** Merges near pairs, the most alike first, for as long as they pass the bar. */
function mergeRound(clusters: Cluster[], bar: number): Cluster[] {
  const mergedInto = new Map<Cluster, Cluster>();
  function rootOf(index: number): Cluster | undefined {
    let root = clusters[index];
    while (root && mergedInto.has(root)) root = mergedInto.get(root);
    return root;
  }
  const ranked = nearPairs(clusters, bar).map((pair) => {
    const [a, b] = pair.map(rootOf);
    return { pair, alike: a && b ? likeness(a, b) : 0 };
  });
  for (const { pair } of ranked.sort((a, b) => b.alike - a.alike)) {
    const [a, b] = pair.map(rootOf);
    if (!a || !b || a === b || likeness(a, b) < bar) continue;
    const [large, small] = a.members.length >= b.members.length ? [a, b] : [b, a];
    absorb(large, small);
    mergedInto.set(small, large);
  }
  return clusters.filter((cluster) => !mergedInto.has(cluster));
}

/**
 * Average linkage down to a likeness of `least`, in a fixed number of rounds that each compare only
 * near pairs. Large clusters come first in a round, so that they meet each other.
 */
export function clustersOf(vectors: Vector[], least: number): Cluster[] {
  let clusters = vectors.map((vector, index) => ({ members: [index], sum: new Map(vector) }));
  for (let bar = barStep; ; bar *= barStep) {
    clusters.sort((a, b) => b.members.length - a.members.length);
    clusters = mergeRound(clusters, Math.max(bar, least));
    if (bar < least * barStep) return clusters;
  }
}
