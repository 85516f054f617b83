import { range } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dayMs, lastDays, midnight } from '#contract/sweep';
import { storeIn } from '../sessions/store/fixtures/stored';
import { matchItems } from '../support/match-items';
import { SupportChecks } from '../support/support-checks';
import { abstention, cited, issuer, storedRow } from './fixtures/inspector';
import { sweepOver } from './fixtures/swept';

const period = lastDays(7);
const noon = (daysAgo) => midnight(period.until, -daysAgo) + dayMs / 2;
const rowsWith = (...changes) =>
  changes.map((each, index) => storedRow(index, noon(2) + index, each));
const counts = (problems) => Object.fromEntries(problems.map(({ code, count }) => [code, count]));

async function swept(rows, parts?, wishes?) {
  const made = sweepOver(rows, parts);
  expect(await made.sweep.read(period, wishes)).toBeNull();
  return { ...made, summary: await made.sweep.summary(period) };
}

test('findings count by code, and nothing is raised that a record cannot show', async () => {
  const nulls = { userId: null, text: null, responseTime: null, context: null, metadata: null };
  const { summary, sweep } = await swept(
    rowsWith(
      nulls,
      { ...nulls, response: null },
      { context: { language: 'fr' } },
      { metadata: abstention },
      { responseTime: 31_000, userFeedback: { rating: 2 } },
      { response: '' },
      { userId: `${issuer}#operator`, metadata: abstention },
    ),
  );
  expect(summary).toMatchObject({ answers: 6, citizens: 4, withProblem: 3, byStaff: 1 });
  const others = { 'slow-answer': 1, 'low-rating': 1, 'empty-answer': 1 };
  expect(counts(summary.problems)).toEqual({ abstained: 1, 'not-grounded': 1, ...others });
  expect(counts(summary.kinds)).toEqual({ 'no-sources': 1, ...others });
  const selections = [
    { problem: 'no-sources' },
    { language: null },
    { rating: 'low' },
    { text: 'CARD much' },
    { text: '#3' },
  ];
  const found = await Promise.all(selections.map((selection) => sweep.select(selection)));
  expect(found.map((keys) => keys.length)).toEqual([1, 2, 1, 4, 1]);
});

test('a problem that begins on one day is pointed out, and noise is not', async () => {
  const rows = range(1, 14).flatMap((day) =>
    range(40).map((index) =>
      storedRow(`${day}-${index}`, noon(day) + index, {
        responseTime: day <= 3 && index < 10 ? 40_000 : 900,
        userFeedback: index < (day === 2 ? 5 : 2) ? { rating: 1 } : null,
      }),
    ),
  );
  const { summary } = await swept(rows, {}, { compare: true });
  expect(summary.problems).toMatchObject([
    { code: 'slow-answer', onset: { kind: 'began', day: midnight(noon(3)) }, firstSeen: noon(3) },
    { code: 'low-rating', onset: null, change: expect.closeTo(0.25) },
  ]);
});

test('who else got it counts citizens who were told the value from that document', async () => {
  const { sweep } = await swept(
    rowsWith(
      { response: 'It costs 1300 shillings.' },
      { userId: 'a', response: 'It costs KES 300.00.' },
      { userId: 'a', response: 'It costs three hundred shillings.' },
      { metadata: cited('dogs', 'dogs.pdf') },
      { userId: 'b' },
    ),
  );
  expect(await sweep.reach(['fees'], '300')).toMatchObject({
    queryIds: ['4', '2', '1'],
    citizens: 2,
    firstSeen: noon(2) + 1,
    isWhole: true,
  });
  expect((await sweep.reach(['dogs.pdf'])).queryIds).toEqual(['3']);
});

test('support is checked only against documents that have not changed since the answer', async () => {
  const document = (id, ingestedAt) => ({
    id,
    name: id,
    reading: 'read',
    uploadedAt: 0,
    ingestedAt,
  });
  const base = {
    folder: null,
    update: async () => ({ documents: [document('fees', noon(5)), document('new', noon(1))] }),
    passages: async () => [{ text: 'A new card costs 300 shillings.', place: {} }],
  };
  const support = new SupportChecks({ match: async (matching) => matchItems(matching) });
  const wrong = { response: 'A new card costs 450 shillings.' };
  const rows = rowsWith({}, wrong, { ...wrong, metadata: cited('new') });
  const { summary } = await swept(rows, { base, support }, { checkSupport: true });
  expect(summary).toMatchObject({ withSources: 3, checkedForSupport: 2, withProblem: 1 });
  expect(counts(summary.problems)).toEqual({ 'unsupported-figure': 1 });
});

test('the report and the CSV hold no personal data, markup or formula', async () => {
  const texts = ['=1+1 <b>', 'my phone is +254 712 345 678', 'please'].map(
    (text) => `${text} fishing licence, write to wanjiru@example.org`,
  );
  const { sweep, summary, store } = await swept(
    rowsWith(...texts.map((text) => ({ text, metadata: abstention }))),
  );
  const [page, csv] = ['report.html', 'rows.csv'].map((name) => join(store.folder, name));
  await sweep.saveReport(page, summary, await sweep.topics(period));
  await sweep.saveCsv(csv, summary);
  for (const path of [page, csv]) {
    expect(readFileSync(path, 'utf8')).toContain('fishing licence');
    expect(readFileSync(path, 'utf8')).not.toMatch(/wanjiru|345 678|citizen-\d/);
  }
  expect(readFileSync(page, 'utf8')).toContain('&lt;b&gt;');
  expect(readFileSync(csv, 'utf8')).toContain(`"'=1+1`);
});

test('the report is written in the language that was picked', async () => {
  const { sweep, summary, store } = await swept(rowsWith({ metadata: abstention }));
  const path = join(store.folder, 'rapport.html');
  await sweep.saveReport(path, summary, await sweep.topics(period), 'fr');
  expect(readFileSync(path, 'utf8')).toContain('réponse');
  expect(readFileSync(path, 'utf8')).not.toMatch(/\banswers?\b/);
});

test('a suite gets the most asked questions, known as citizens’', async () => {
  let added;
  const suites = {
    addQuestions(name, questions) {
      added = questions;
      storeIn().addToNamedSuite(name, questions);
    },
  };
  const { sweep } = await swept(
    rowsWith({}, { text: 'how much is a NEW card' }, { text: 'Tax?' }),
    { suites },
  );
  expect(await sweep.makeSuite('Top', { period }, 1, new AbortController().signal)).toBe(1);
  expect(added).toMatchObject([
    {
      question: { text: 'how much is a NEW card' },
      origin: { queryId: '1', userId: `${issuer}#citizen-1` },
    },
  ]);
});

test('swept answers go with their citizen, and after 30 days', async () => {
  const { sweep, store } = await swept(rowsWith({ text: 'Xylophone levy?' }, {}));
  await store.erase({ kind: 'citizen', userId: 'citizen-0' });
  expect(readFileSync(join(store.folder, 'sessions.db'), 'latin1')).not.toContain('Xylophone');
  for (const [days, answers] of [
    [29, 1],
    [31, 0],
  ]) {
    await store.erase({ kind: 'due', now: Date.now() + days * dayMs, retentionDays: null });
    expect(await sweep.summary(period)).toMatchObject({ answers, isWhole: answers > 0 });
  }
});

test('a sweep and its export are in the access log, and its answers in an erasure’s preview', async () => {
  const { sweep, store, summary } = await swept(rowsWith({ userId: `${issuer}#ada` }, {}));
  await sweep.saveCsv(join(store.folder, 'sweep.csv'), summary);
  expect(store.access.entries(null, null)).toMatchObject([
    { action: 'export-sweep', deployment: 'Production', count: 2 },
    { action: 'sweep', deployment: 'Production', count: 2 },
  ]);
  expect(store.previewErasure({ kind: 'citizen', userId: 'ada' })).toMatchObject([
    { kind: 'swept-answers', count: 1 },
  ]);
});
