import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spanRows } from './span-tree';

test('spans follow their parents in order of time, and an orphan stands at the top level', () => {
  const spans = [
    { id: 'late', parentId: 'root', startMs: 9 },
    { id: 'orphan', parentId: 'not yet indexed', startMs: 2 },
    { id: 'inner', parentId: 'early', startMs: 12 },
    { id: 'early', parentId: 'root', startMs: 1 },
    { id: 'root', parentId: null, startMs: 0 },
  ];
  expect(spanRows(spans).map(({ span, depth }) => `${depth} ${span.id}`)).toEqual([
    '0 root',
    '1 early',
    '2 inner',
    '1 late',
    '0 orphan',
  ]);
});

test('every span is drawn once, even with loops and repeated ids', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd');
  const span = fc.record({ id, parentId: fc.option(id), startMs: fc.integer() });
  fc.assert(
    fc.property(fc.array(span), (spans) => {
      expect(spanRows(spans)).toHaveLength(spans.length);
    }),
    { seed: 1 },
  );
});
