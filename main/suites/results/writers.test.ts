import { read } from '@e965/xlsx';
import { decodeXML } from 'entities';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { inLocale } from '#contract/locale';
import { writeHtml } from './write-html';
import { writeJunit } from './write-junit';
import { writeCsv, writeXlsx } from './write-sheet';

/** A report in which every text that a user or server can choose is `text`. */
const reportOf = (text, statuses = ['failed']) => ({
  suiteName: text,
  run: { deploymentName: text, startedAt: 0, problem: { message: text } },
  earlierRun: null,
  decision: { passed: false, reason: text },
  counts: { failed: 1 },
  groups: [{ summary: text, questions: 1, status: 'failed' }],
  results: statuses.map((status, index) => ({
    number: index + 1,
    question: text,
    language: null,
    status,
    passes: 0,
    answers: 1,
    details: [text],
    answer: text,
    turn: { confidence: 0.5, firstTextMs: 120 },
    reference: null,
  })),
});

test.each([
  '=1+1',
  '+1',
  '-1',
  '@SUM(A1)',
  '\t=1',
  '  =1',
  'a\n=1',
  'a\t=1',
  'a;=1',
  'a;"=1',
  '＝1',
])('with %j, no CSV cell is a formula, under any separator', (text) => {
  for (const delimiter of [',', ';', '\t']) {
    const cells = Papa.parse(writeCsv(reportOf(text)), { delimiter }).data.flat();
    expect(cells.filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
  }
});

test('CSV keeps ordinary text and figures', () => {
  const text = 'Où, et "quand" ? 2-3 jours';
  const [row] = Papa.parse(writeCsv(reportOf(text)), { header: true, delimiter: ',' }).data;
  expect(row).toMatchObject({ question: text, answer: text, result: 'Failed', confidence: '0.5' });
});

test.each(['<b>"a" & ]]>', '&nbsp; &amp; &#0; &lt;', 'بطاقة 🙂'])(
  'JUnit keeps %j as text',
  (text) => {
    const xml = writeJunit(reportOf(text));
    expect(xml).not.toMatch(/&(?!amp;|lt;|gt;|quot;)/);
    expect(decodeXML(/<system-out>([^<]*)</.exec(xml)[1])).toBe(text);
    expect(decodeXML(/classname="([^"]*)"/.exec(xml)[1])).toBe(text);
  },
);

test('JUnit holds no character that XML forbids', () => {
  expect(writeJunit(reportOf('a\0\u001b\ud800\uffffb'))).toContain(`>a${'\uFFFD'.repeat(4)}b<`);
});

test('JUnit counts what was not judged or asked as errors', () => {
  const statuses = ['regressed', 'failed', 'unjudged', 'changed', 'fixed', 'passed', 'unasked'];
  expect(writeJunit(reportOf('A', statuses))).toContain('tests="7" failures="2" errors="2"');
});

test('HTML keeps text as text', () => {
  const page = writeHtml(reportOf('<img src=x>'));
  expect(page).not.toContain('<img');
  expect(page).toContain('&lt;img src=x&gt;');
});

test.each(['=1+1', '007', '3/4', 'a\nb', '<t>&amp;', '_x0041_', 'a\u0001b', 'بطاقة 🙂'])(
  'XLSX keeps %j as text',
  (text) => {
    const { B2, H2 } = read(writeXlsx(reportOf(text))).Sheets.Results;
    expect([B2.t, B2.v, B2.f, H2.v]).toEqual(['s', text, undefined, 0.5]);
  },
);

test('XLSX cuts a text that no cell can hold', () => {
  expect(read(writeXlsx(reportOf('a'.repeat(40_000)))).Sheets.Results.L2.v).toHaveLength(32_767);
});

test('the page is written in the language that was picked', async () => {
  const page = await inLocale('es', () => writeHtml(reportOf('Hola')));
  expect(page).toContain('lang="es"');
  expect(page).toContain('Pregunta');
});
