import { expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { supportSummary } from '#contract/support-wording';
import { compareTurns } from '../analysis/comparison/compare-turns';
import { turnJson } from '../analysis/turn-json';
import {
  chunk,
  done,
  metadata,
  recordingOfAnswer,
  recordingOfFrames,
  requestOf,
  source,
} from '../protocol/fixtures/recordings';
import { savedTurn } from './fixtures/checked-turn';

const fees = source('fees', 'Fees.md');
const citing = (answer, sources = [fees], request = requestOf()) =>
  savedTurn(recordingOfAnswer(answer, { envelope: { source_documents: sources }, request }));
const unsupportedIn = (turn) => turnJson(turn).support.unsupported.map(({ text }) => text);
const summaryOf = (turn) => worded(supportSummary(turn.support));

test('a figure in no source is a finding of the saved turn, its label and its filter', async () => {
  const { check, store, id } = citing('Pay 800 within 14 days.');
  const before = store.turn(id);
  const turn = await check({ fees: 'Pay 300 within two weeks.' });
  expect(turn.findings).toMatchObject([
    { code: 'unsupported-figure', spans: [{ start: 4, end: 7 }] },
  ]);
  expect(summaryOf(turn)).toEqual([{ tone: 'warning', text: '1 of 2 figures is in the sources' }]);
  expect(store.turn(id)).toEqual(turn);
  expect(worded(store.listSessions({ limit: 9, finding: 'unsupported-figure' }))).toMatchObject([
    { label: 'Figure not in sources', tone: 'warning' },
  ]);
  expect(compareTurns(turn, before).findings.lost).toEqual([]);

  const again = await check({ fees: 'Pay 800 within two weeks.' });
  expect(again).toMatchObject({ findings: [], verdict: { tone: 'good' } });
  expect(compareTurns(turn, again).findings.lost).toEqual(['unsupported-figure']);
});

test('with a source unread nothing is unsupported or green, and an earlier check is kept', async () => {
  const { check, store, id } = citing('Pay 800 or 300.', [fees, source('guide', 'Guide.md')]);
  const partly = await check({ fees: 'Pay 300.' });
  expect(turnJson(partly).support).toEqual({ checked: 2, unsupported: [], unread: ['Guide.md'] });
  expect(summaryOf(partly).map(({ tone }) => tone)).toEqual(['neutral', 'neutral']);
  await expect(check({})).rejects.toThrow('Fees.md cannot be read now');
  expect(store.turn(id).support).toEqual(partly.support);
});

test('passages that the server sent stand in for the document', async () => {
  const sent = [{ ...fees, text: 'A card costs 300.' }];
  const turn = await citing('Pay 300 or 800.', sent).check({ fees: 'A passport costs 800.' });
  expect(worded(turn.findings[0].message)).toMatch(/“800” is in none of the passages/);
  expect(unsupportedIn(await citing('Pay 300 or 800.', sent).check({}))).toEqual(['800']);

  const unstreamed = citing('Pay 300 or 800.', sent, requestOf({ stream: false }));
  expect(unsupportedIn(await unstreamed.check({ fees: 'A passport costs 800.' }))).toEqual([]);
});

test('leaked markers, garbled words, and what the citizen wrote earlier, are not reported', async () => {
  const history = [{ role: 'user', content: 'I have waited 40 days.' }];
  const { check } = citing(
    'After 40 days, pay 300 in OrlÃ©ans. |<-MSG->| [[CONF:85]]',
    [fees],
    requestOf({ history }),
  );
  expect(turnJson(await check({ fees: 'Pay 300.' })).support).toMatchObject({
    checked: 1,
    unsupported: [],
  });
});

test('of a translated answer the English is checked, from the stream or the stored query', async () => {
  const french = 'Vous devez payer 300 shillings au bureau de Nakuru pour votre carte.';
  const english = 'You must pay 300 shillings at the office in Nakuru for your card.';
  const request = requestOf({ language: 'FR' });
  const envelope = metadata({ source_documents: [fees] });
  const documents = { fees: 'Pay 300 shillings.' };
  const recorded = (...texts) => recordingOfFrames([...texts, envelope, done], { request });

  const streamed = await savedTurn(
    recorded(chunk(english), { type: 'translation', content: french }),
  ).check(documents);
  expect(streamed.findings).toMatchObject([{ code: 'unsupported-name', spans: [] }]);

  const data = { text: streamed.question.text, response: english };
  const connect = async () => ({
    deployment: { id: 'd', product: 'genie' },
    getJson: async () => ({ data }),
  });
  expect(unsupportedIn(await savedTurn(recorded(chunk(french)), connect).check(documents))).toEqual(
    ['Nakuru'],
  );

  const digitsOnly = await savedTurn(recorded(chunk(french))).check(documents);
  expect(digitsOnly.support).toMatchObject({
    checked: 'translation',
    items: [{ text: '300', status: 'supported' }],
  });
});

test('only the words round a match are saved', async () => {
  const filler = 'Queue here. '.repeat(500);
  const { support } = await citing('Pay 300.').check({ fees: `${filler}Pay 300. ${filler}` });
  const { text, marks } = support.items[0].evidence;
  expect(text.length).toBeLessThan(500);
  expect(text.slice(marks[0].start, marks[0].end)).toBe('300');
});

test('an answer without sources, or with a damaged attachment, counts as unchecked', async () => {
  expect(turnJson(await citing('Pay 300.', []).check({})).support).toBeNull();
  const { check, store, id } = citing('Pay 300.');
  await check({ fees: 'Nothing.' });
  const saved = store.attachments(id).support;
  for (const damaged of [
    'text',
    { ...saved, format: 2 },
    { ...saved, items: [{ ...saved.items[0], end: 99 }] },
  ]) {
    store.attach(id, 'support', damaged);
    expect(turnJson(store.turn(id))).toMatchObject({ support: null, findings: [] });
  }
});
