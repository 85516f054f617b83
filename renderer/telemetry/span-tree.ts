import type { Span } from '#contract/telemetry';

export interface SpanRow {
  span: Span;
  depth: number;
}

/** Each span once, after its parent and in order of time, whatever a file claims of their kinship. */
export function spanRows(spans: Span[]): SpanRow[] {
  const inOrder = spans.toSorted((a, b) => a.startMs - b.startMs);
  const children = Map.groupBy(inOrder, ({ parentId }) => parentId);
  const ids = new Set<string | null>(spans.map(({ id }) => id));
  const depths = new Map<Span, number>();
  function place(span: Span, depth: number) {
    if (depths.has(span)) return;
    depths.set(span, depth);
    for (const child of children.get(span.id) ?? []) place(child, depth + 1);
  }
  const roots = inOrder.filter(({ parentId }) => !ids.has(parentId));
  // Spans that are each other's parents descend from no root.
  for (const span of [...roots, ...inOrder]) place(span, 0);
  return Array.from(depths, ([span, depth]) => ({ span, depth }));
}
