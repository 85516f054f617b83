import { Graph, layout } from '@dagrejs/dagre';
import type { ServiceFacts } from '#contract/health';

export const nodeSize = { width: 150, height: 46 };

type Node = Pick<ServiceFacts, 'name' | 'needs'>;
type Link = [from: string, to: string];

function leadsTo(links: Link[], from: string, to: string): boolean {
  const reached = new Set([from]);
  for (const name of reached) {
    for (const [start, end] of links) if (start === name) reached.add(end);
  }
  return reached.has(to);
}

/**
 * The links that tell the way of a question. The first service is the entrance. Left out are links
 * back to what it serves itself (nearly all need Keycloak), and those that a longer way implies.
 */
export function linksBetween(services: Node[], shown: string[]): Link[] {
  const [entrance] = shown;
  if (entrance === undefined) return [];
  const needsOf = (name: string) => services.find((each) => each.name === name)?.needs ?? [];
  const outer = needsOf(entrance).flatMap((name) => (shown.includes(name) ? name : needsOf(name)));
  const inner = (name: string) => needsOf(name).filter((needed) => !outer.includes(needed));
  const links = shown.flatMap((from) =>
    [...new Set(from === entrance ? outer : inner(from))]
      .filter((to) => shown.includes(to) && to !== entrance)
      .map((to): Link => [from, to]),
  );
  return links.reduce((kept, link) => {
    const others = kept.filter((each) => each !== link);
    return link[0] !== entrance && leadsTo(others, ...link) ? others : kept;
  }, links);
}

/** Where each service's box stands, by its top left corner, and an SVG path for each link. */
export function layOut(shown: string[], links: Link[]) {
  const graph = new Graph().setGraph({
    rankdir: 'LR',
    nodesep: 8,
    ranksep: 44,
    ranker: 'tight-tree',
  });
  for (const name of shown) graph.setNode(name, { ...nodeSize });
  for (const [from, to] of links) graph.setEdge(from, to, {});
  layout(graph, { disableOptimalOrderHeuristic: true });

  const centreOf = (name: string) => graph.node(name) as { x: number; y: number };
  const half = nodeSize.width / 2;
  const paths = links.map(([from, to]) => {
    const [start, end] = [centreOf(from), centreOf(to)];
    const middle = (start.x + end.x) / 2;
    const d = `M${start.x + half},${start.y} C${middle},${start.y} ${middle},${end.y} ${end.x - half},${end.y}`;
    return { from, to, d };
  });
  const corners = new Map(
    shown.map((name) => {
      const { x, y } = centreOf(name);
      return [name, { left: x - half, top: y - nodeSize.height / 2 }];
    }),
  );
  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  return { width, height, corners, paths };
}
