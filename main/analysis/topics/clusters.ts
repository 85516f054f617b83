/** Weights by term. */
export type Vector = Map<string, number>;

/** `sum` adds up its members' vectors, so two sums give the average likeness of all their pairs. */
export interface Cluster {
  members: number[];
  sum: Vector;
}

/** How many of the latest holders of each of its terms a vector is compared with. */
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

const heaviestTerms = ({ sum }: Cluster) =>
  sum.size > reach ? [...sum].sort((a, b) => b[1] - a[1]).slice(0, reach) : sum;

const likeness = (a: Cluster, b: Cluster) =>
  dot(a.sum, b.sum) / (a.members.length * b.members.length);

interface Pair {
  a: Cluster;
  b: Cluster;
  alike: number;
}

/** Each cluster with the few that are most like it. The work for one does not grow with their number. */
function nearPairs(clusters: Cluster[], least: number): Pair[] {
  const holders = new Map<string, { cluster: Cluster; weight: number }[]>();
  return clusters.flatMap((cluster) => {
    const overlaps = new Map<Cluster, number>();
    for (const [term, sum] of heaviestTerms(cluster)) {
      const weight = sum / cluster.members.length;
      const earlier = holders.get(term) ?? [];
      for (const other of earlier) {
        overlaps.set(other.cluster, (overlaps.get(other.cluster) ?? 0) + weight * other.weight);
      }
      if (earlier.push({ cluster, weight }) > reach) earlier.shift();
      holders.set(term, earlier);
    }
    const near = [];
    // An overlap lacks the terms by which the other was out of reach.
    for (const entry of overlaps) if (entry[1] >= least / 2) near.push(entry);
    return near
      .sort((a, b) => b[1] - a[1])
      .slice(0, mostNeighbours)
      .map(([other]) => ({ a: other, b: cluster, alike: likeness(other, cluster) }))
      .filter(({ alike }) => alike >= least);
  });
}

function absorb(large: Cluster, small: Cluster): void {
  for (const member of small.members) large.members.push(member);
  for (const [term, weight] of small.sum) large.sum.set(term, (large.sum.get(term) ?? 0) + weight);
}

/** Merges near pairs, the most alike first, for as long as they pass the bar. */
function mergeRound(clusters: Cluster[], bar: number): Cluster[] {
  const mergedInto = new Map<Cluster, Cluster>();
  function rootOf(cluster: Cluster): Cluster {
    const larger = mergedInto.get(cluster);
    return larger ? rootOf(larger) : cluster;
  }
  for (const pair of nearPairs(clusters, bar).sort((a, b) => b.alike - a.alike)) {
    const [a, b] = [rootOf(pair.a), rootOf(pair.b)];
    if (a === b || likeness(a, b) < bar) continue;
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
