import { expect, test } from 'vitest';
import { concernsOf } from './concerns';

const now = Date.UTC(2026, 11, 1);
const categories = [{ name: 'Identity', services: ['National ID'] }];
const usual = {
  kind: 'file',
  name: 'Guide.pdf',
  state: 'ingested',
  labels: ['National ID'],
  uploadedAt: now,
  unread: null,
};

function codesOf(...documents) {
  const concerns = concernsOf(
    documents.map((own, id) => ({ ...usual, ...own, id })),
    categories,
    now,
  );
  return concerns.get(0)?.map(({ code }) => code) ?? [];
}

test.each([
  [{}, []],
  [{ state: 'failed' }, ['failed']],
  [{ state: 'pending' }, ['never-ingested']],
  [{ state: 'ingesting' }, []],
  [{ state: 'ingesting', uploadedAt: now - 86_400_000 }, ['stuck']],
  [{ labels: ['identity'] }, ['labels']],
  [{ labels: ['Misc', 'Identity'] }, []],
  [{ labels: [], state: 'retracted' }, []],
  [{ unread: { code: 'no-text', reason: 'A scan.' } }, ['scan']],
])('%o has the concerns %o', (document, codes) => {
  expect(codesOf(document)).toEqual(codes);
});

test.each([
  ['Fees 2026.xlsx', 'Fees 2027.xlsx', true],
  ['fees_v2 (1).pdf', 'Fees FINAL.docx', true],
  ['Tariff2025-26.pdf', 'Tariff March 2026.pdf', true],
  ['Form 1.pdf', 'Form 2.pdf', false],
  ['2026.pdf', '2027.pdf', false],
])('%s and %s are editions of one document: %s', (name, other, expected) => {
  expect(codesOf({ name }, { name: other }).includes('edition')).toBe(expected);
  expect(codesOf({ name }, { name: other, state: 'retracted' })).toEqual([]);
});
