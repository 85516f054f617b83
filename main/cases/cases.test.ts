import { expect, test } from 'vitest';
import { sharingFix } from '#contract/case';
import { worded } from '#contract/fixtures/worded';
import { word } from '#contract/word';
import { bytesOnDisk, storeIn } from '../sessions/store/fixtures/stored';
import { helpDesk, newFee, oldFee, saying } from './fixtures/help-desk';

const wording = ({ checks }) =>
  checks.flatMap(({ kind, phrase }) => (phrase ? `${kind} ${phrase}` : []));

test('marking a turn as wrong opens a case, pins it and adds its checks to the suite', async () => {
  const desk = helpDesk();
  const { sessionId } = await desk.openCase({ category: 'Identity' });
  expect(await desk.soleCase()).toMatchObject({
    state: 'open',
    cause: 'not-ingested',
    owner: 'content',
    document: { name: 'Fees 2027.md' },
    changes: [],
    told: [
      'Marked as wrong: it should say “350”.',
      'Cause found: Not ingested.',
      'Check added to the suite “Cases”.',
    ],
  });
  expect(desk.store.sessionHeader(sessionId).pinned).toBe(true);
  expect(desk.suiteQuestions()).toMatchObject([
    { fromCitizen: true, question: { category: 'Identity' } },
  ]);
  expect(wording(desk.suiteQuestions()[0])).toEqual(['contains 350', 'avoids 300']);
});

test.each([
  ['KES 350', ['contains 350', 'avoids 300']],
  ['350, not 300', ['contains 350', 'avoids 300']],
  ['It costs 350 from 2027', ['contains 350', 'avoids 300']],
])('the complaint “%s” checks for its figure alone', async (shouldSay, checks) => {
  const desk = helpDesk();
  await desk.openCase({ complaint: { shouldSay } });
  expect(wording(desk.suiteQuestions()[0])).toEqual(checks);
});

test('an answer that is already right opens no case', async () => {
  const desk = helpDesk();
  await desk.openCase({ complaint: { shouldSay: '300' } });
  expect([await desk.cases.list(), desk.suiteQuestions()]).toEqual([[], []]);
});

test('the same complaint changes nothing, another replaces the checks, and withdrawing takes all away', async () => {
  const desk = helpDesk();
  const { turnId, sessionId } = await desk.openCase();
  await desk.cases.handOn({ sessionIds: [sessionId] });
  await desk.complain(turnId);
  expect(await desk.soleCase()).toMatchObject({ state: 'handed-on', history: { length: 4 } });

  await desk.complain(turnId, { shouldSay: '375' });
  expect(await desk.soleCase()).toMatchObject({ state: 'open', cause: 'document-wrong' });
  expect(desk.suiteQuestions().map(wording)).toEqual([['contains 375', 'avoids 300']]);

  await desk.causes.withdraw(await desk.causes.subject(turnId));
  expect([await desk.cases.list(), desk.suiteQuestions()]).toEqual([[], []]);
});

test('closing takes the check out of the suite, and reopening puts it back', async () => {
  const desk = helpDesk();
  const { turnId } = await desk.openCase();
  await Promise.all([
    desk.cases.close(turnId, 'The fee rises in July.'),
    desk.cases.close(turnId, 'Twice'),
  ]);
  expect((await desk.soleCase()).told.at(-1)).toBe('Closed: The fee rises in July.');
  expect(desk.suiteQuestions()).toEqual([]);
  await desk.cases.reopen(turnId);
  expect(await desk.soleCase()).toMatchObject({ state: 'open', guarded: true });
});

test('a case outlives its suite and a restart, and can be added to the suite again', async () => {
  const desk = helpDesk();
  const { turnId } = await desk.openCase();
  await desk.suites.delete(desk.suiteId());
  expect(await desk.soleCase()).toMatchObject({ state: 'open', guarded: false });
  desk.live.reply = newFee;
  expect(await desk.verify(turnId)).toMatchObject([{ state: 'fixed' }]);
  await desk.cases.guard(turnId);
  expect(desk.suiteQuestions()).toHaveLength(1);

  const { history } = await desk.soleCase();
  desk.store.close();
  expect(storeIn(desk.store.folder).cases.cases()).toMatchObject([{ history }]);
});

test.each(['its session is deleted', 'its citizen is erased'])(
  'nothing of a case is left once %s',
  async (how) => {
    const desk = helpDesk();
    const { sessionId } = await desk.openCase({
      text: 'What does renewing my identity card cost in Zarqaville?',
    });
    await desk.openCase({ userId: 'citizen-2' });
    await desk.runSuite();
    if (how === 'its citizen is erased')
      await desk.store.erase({ kind: 'citizen', userId: 'citizen-1' });
    else {
      desk.store.deleteSession(sessionId);
      expect(await desk.cases.list()).toHaveLength(1);
      desk.store.restoreSession(sessionId);
      expect(await desk.cases.list()).toMatchObject([{ guarded: true }, { guarded: true }]);
      desk.store.deleteSession(sessionId);
      await desk.store.confirmDeletion(sessionId);
    }
    expect(await desk.cases.list()).toHaveLength(1);
    expect(desk.suiteQuestions()).toHaveLength(1);
    expect(bytesOnDisk(desk.store.folder).includes('Zarqaville')).toBe(false);
  },
);

test('a changed document makes a case worth verifying until it is judged, and sends nothing', async () => {
  const desk = helpDesk();
  const { turnId } = await desk.openCase();
  // A new index knows nothing yet, which is no sign that the documents are gone.
  desk.shelve({});
  expect((await desk.soleCase()).changes).toEqual([]);
  await desk.cases.lookAtDocuments(turnId);
  expect(worded((await desk.soleCase()).changes)).toEqual([
    'Fees 2027.md now has the status “Ingested”.',
  ]);
  expect(desk.asked).toHaveLength(1);

  desk.live.reply = newFee;
  await desk.verify(turnId);
  expect((await desk.soleCase()).changes).toEqual([]);
  await desk.shelve({ version: '2' }).update();
  expect(worded((await desk.soleCase()).changes)).toEqual([
    'The content of Fees 2027.md has changed.',
  ]);
});

test('a verified case opens again when a run gets it wrong there, but not for an outage or elsewhere', async () => {
  const desk = helpDesk();
  const { turnId } = await desk.openCase();
  expect(await desk.runSuite()).toBe(false);
  desk.live.reply = newFee;
  await desk.verify(turnId);
  expect(await desk.runSuite()).toBe(true);

  desk.live.reply = () => new Response('', { status: 503 });
  await desk.runSuite();
  desk.live.reply = oldFee;
  await desk.runSuite({ id: 'test', address: 'https://test.example' });
  expect((await desk.soleCase()).state).toBe('verified');

  expect(await desk.runSuite({ id: 'url-1' })).toBe(false);
  await desk.runSuite();
  const { state, history } = await desk.soleCase();
  expect([state, history.filter(({ type }) => type === 'failed-in-run').length]).toEqual([
    'open',
    1,
  ]);
});

test('cases share a fix when they have the same cause and document', async () => {
  const desk = helpDesk();
  const first = await desk.openCase();
  await desk.openCase({ complaint: { shouldSay: '375' } });
  await desk.openCase({ text: 'What is the fee for an identity card renewal?' });
  const all = await desk.cases.list();
  expect(sharingFix(all[0], all).map(({ turnId }) => turnId)).toEqual([first.turnId]);
  expect(sharingFix(all[1], all)).toEqual([]);
});

test('the reply to the citizen has the right value and its source, unless that is restricted', async () => {
  const desk = helpDesk();
  await desk.openCase();
  expect(word((await desk.soleCase()).reply)).toMatch(
    /right answer is “350”\. This is stated in “Fees 2027”\. We are having/,
  );
  desk.shelve({ restricted: true });
  await desk.openCase();
  expect(word((await desk.soleCase()).reply)).not.toContain('Fees');
});

test('English words are looked for in the English answer of a translated question', async () => {
  const desk = helpDesk();
  const translated = (english, french) => () =>
    saying(english, 'Fees 2026.md', { type: 'translation', content: french });
  desk.live.reply = translated(
    'To renew your identity card, bring your passport.',
    'Pour renouveler, apportez votre passeport.',
  );
  const { turnId } = await desk.openCase({
    language: 'FR',
    complaint: { shouldSay: 'a birth certificate' },
  });
  expect(desk.suiteQuestions()[0].question.language).toBe('EN');
  desk.live.reply = translated(
    'Bring the birth certificates of your family.',
    'Apportez les actes de naissance.',
  );
  expect(await desk.verify(turnId)).toMatchObject([{ state: 'fixed' }]);
});
