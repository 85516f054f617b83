import { expect, test } from 'vitest';
import { compareSources } from './compare-sources';
import { sourceStability } from './source-stability';

const cite = (id, name, rest = {}) => ({ id, name, labels: [], ...rest });
const changes = (a, b) => compareSources(a, b).map(({ name, change }) => `${change} ${name}`);

test('rows come lost, gained, moved, same, with ranks and scores', () => {
  const a = [
    cite('1', 'Guide', { score: 0.9 }),
    cite('2', 'Fees', { score: 0.7 }),
    cite('3', 'Offices'),
  ];
  const b = [cite('1', 'Guide', { score: 0.8 }), cite('3', 'Offices'), cite('4', 'Old fees')];
  expect(compareSources(a, b)).toEqual([
    { name: 'Fees', change: 'lost', rankA: 2, rankB: null, scoreA: 0.7, scoreB: null },
    { name: 'Old fees', change: 'gained', rankA: null, rankB: 3, scoreA: null, scoreB: null },
    { name: 'Offices', change: 'moved', rankA: 3, rankB: 2, scoreA: null, scoreB: null },
    { name: 'Guide', change: 'same', rankA: 1, rankB: 1, scoreA: 0.9, scoreB: 0.8 },
  ]);
});

test('a new id, a new name or a new URL alone leaves a source the same', () => {
  expect(changes([cite('1', 'Guide')], [cite('9', 'guide')])).toEqual(['same guide']);
  expect(changes([cite('1', 'Guide')], [cite('1', 'Manual')])).toEqual(['same Manual']);
  expect(changes([cite('1', 'Guide')], [cite('1', undefined, { url: 'x' })])).toEqual([
    'same Guide',
  ]);
});

test('ids are matched before names', () => {
  expect(compareSources([cite('1', 'Form'), cite('2', 'Form')], [cite('2', 'Form')])).toMatchObject(
    [
      { change: 'lost', rankA: 1 },
      { change: 'moved', rankA: 2, rankB: 1 },
    ],
  );
});

test('nameless sources with different ids are different', () => {
  expect(changes([cite('1', undefined)], [cite('2', undefined)])).toEqual(['lost 1', 'gained 2']);
});

test('several passages of one document count once', () => {
  expect(changes([cite('1', 'Guide'), cite('1', 'Guide')], [cite('1', 'Guide')])).toEqual([
    'same Guide',
  ]);
});

test('stability counts the runs that cited each source, leaving out runs with no envelope', () => {
  const run = (...sources) => ({ envelope: { sources } });
  const runs = [
    run(cite('2', 'Fees'), cite('1', 'Guide')),
    { envelope: null },
    run(cite('7', 'Guide')),
    run(cite('1', 'Guide'), cite('3', 'Offices')),
  ];
  expect(sourceStability(runs)).toEqual({
    runs: 3,
    runsWithoutEnvelope: 1,
    sources: [
      { name: 'Guide', cited: 3, ranks: [2, 1, 1] },
      { name: 'Fees', cited: 1, ranks: [1, null, null] },
      { name: 'Offices', cited: 1, ranks: [null, null, 2] },
    ],
  });
});
