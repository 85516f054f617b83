import { expect, test } from 'vitest';
import { sourceless } from '../fixtures/replies';
import { readTurn } from '../read-turn';
import { turnJson } from '../turn-json';
import { seemsForeign } from '../language/english-or-not';

function toldOf(keys, question = {}) {
  const { verdict, findings } = turnJson(readTurn(sourceless(keys, question)));
  return { ...verdict, owners: [...new Set(findings.map(({ owner }) => owner))] };
}
const abstaining = (reason, keys = {}) => ({ abstained: true, abstention_reason: reason, ...keys });
const nothingFound = abstaining('no_documents_retrieved');

test('an empty search is handed to no team, since a broken retriever looks the same', () => {
  const { headline, nextStep, owners } = toldOf(nothingFound);
  expect(headline).toContain('when the retriever fails');
  expect(nextStep).toContain('a question that usually has sources');
  expect(owners).toEqual(['support']);
});

test('labels are named only where the search was limited to some', () => {
  expect(toldOf(nothingFound).nextStep).not.toMatch(/label|category/);
  expect(toldOf(nothingFound, { category: 'Tax' }).nextStep).toMatch(/“Tax”.*ingest it again/);
  const question = { category: 'Tax', serviceLabels: ['Land tax'] };
  const { nextStep } = toldOf({ ...nothingFound, filter_labels: ['Land tax'] }, question);
  expect(nextStep).toContain('limited to “Land tax”, so');
});

test.each([
  [abstaining('reranker_input_too_long'), 'too long for the reranker'],
  [{ ...nothingFound, query_translation_status: 'fallback_error' }, 'translation service'],
])('%j goes to the platform team', (keys, step) => {
  expect(toldOf(keys)).toMatchObject({
    owners: ['platform team'],
    nextStep: expect.stringContaining(step),
  });
});

test.each([nothingFound, { abstained: false }, {}])(
  'a French question sent as EN is named, with %j',
  (keys) => {
    const text = 'Comment renouveler ma carte d’identité ?';
    expect(toldOf(keys, { text, language: 'EN' }).nextStep).toContain('sent as EN');
    expect(toldOf(keys, { text, language: 'FR' }).nextStep).not.toContain('sent as EN');
  },
);

test('no sources and no abstention leaves three causes open', () => {
  const { headline, nextStep } = toldOf({ abstained: false });
  expect(headline).toMatch(/deleted.*repository.*switched off/);
  expect(nextStep).toContain('rag.selected_count');
});

test.each([
  ['¿Cuánto cuesta el pasaporte?', true],
  ['Wie kann ich einen Pass beantragen?', true],
  ['Ninawezaje kupata kitambulisho?', true],
  ['كيف أجدد بطاقة الهوية؟', true],
  ['如何更换身份证', true],
  ['passport fee', false],
  ['How do I get a carte de séjour?', false],
  ['What is the 身份证 fee?', false],
  ['café licence', false],
  ['', false],
])('%j seems foreign: %s', (question, foreign) => {
  expect(seemsForeign(question)).toBe(foreign);
});
