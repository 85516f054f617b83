import { expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { tooMany } from '../suites/fixtures/scripted-deployment';
import { helpDesk, newFee, oldFee, saying } from './fixtures/help-desk';

const down = () => new Response('', { status: 503 });

/** A case whose next answers are these, with the last one repeated. */
async function answeredWith(...replies) {
  const desk = helpDesk();
  const opened = await desk.openCase();
  desk.live.reply = () => (replies.length > 1 ? replies.shift() : replies[0])(desk, opened);
  return { ...desk, ...opened };
}

test('it asks three times as the citizen did, and a double click asks no more', async () => {
  const desk = helpDesk();
  const history = [
    { role: 'user', content: 'Hello' },
    { role: 'assistant', content: 'Good day.' },
  ];
  const asked = { history, language: 'EN', category: 'Identity', serviceLabels: ['Renewal'] };
  const { turnId } = await desk.openCase(asked);
  desk.live.reply = newFee;
  const [{ answersIn }] = (await Promise.all([desk.verify(turnId), desk.verify(turnId)])).flat();
  expect(desk.store.session(answersIn).turns).toMatchObject(
    Array(3).fill({ question: asked, rerunOf: turnId }),
  );
  expect(desk.asked).toHaveLength(4);
  const { state, told } = await desk.soleCase();
  expect([state, told.slice(3)]).toEqual(['verified', ['Fixed, 3 of 3.']]);
});

test('one wrong answer of three is not fixed, and names the step that fails now', async () => {
  const desk = await answeredWith(newFee, oldFee, newFee);
  desk.shelve({});
  expect(await desk.verify(desk.turnId)).toMatchObject([
    { state: 'failing', right: 2, judged: 3, failure: { code: 'outranked', step: 'search' } },
  ]);
  expect(await desk.soleCase()).toMatchObject({ state: 'open', cause: 'not-ingested' });
});

test.each([
  ['Renewal costs 3500.', 'failing'],
  ['Renewal costs 350, or 300 by post.', 'failing'],
  ['I cannot say.', 'failing'],
  ['Renewal costs **KES 350.00**.', 'fixed'],
  ['Renewal costs three hundred and fifty shillings.', 'fixed'],
])('the answer “%s” is %s', async (text, state) => {
  const desk = await answeredWith(() => saying(text));
  expect(await desk.verify(desk.turnId)).toMatchObject([{ state }]);
});

test('the checks count as a person has edited them in the suite', async () => {
  const desk = await answeredWith(() => saying('Renewal costs 350, up from 300.'));
  const [held] = desk.suiteQuestions();
  await desk.store.editSuiteQuestion(held.key, {
    ...held,
    checks: held.checks.filter(({ kind }) => kind !== 'avoids'),
  });
  expect(await desk.verify(desk.turnId)).toMatchObject([{ state: 'fixed' }]);
});

test.each([
  ['a gateway error', down],
  ['a refused connection', () => Promise.reject(new TypeError('fetch failed'))],
  [
    'an answer that is cut off',
    () =>
      new Response('data: {"type":"chunk","content":"It costs"}\n\n', {
        headers: { 'content-type': 'text/event-stream' },
      }),
  ],
])('%s is neither fixed nor still wrong', async (_, fault) => {
  const desk = await answeredWith(newFee, newFee, fault, newFee, newFee, newFee, fault);
  expect(await desk.verify(desk.turnId)).toMatchObject([{ state: 'unjudged', judged: 2 }]);
  expect((await desk.soleCase()).state).toBe('open');
  await desk.verify(desk.turnId);
  await desk.verify(desk.turnId);
  expect((await desk.soleCase()).state).toBe('verified');
});

test('a wrong answer before an outage still counts, and a 429 is waited out', async () => {
  const desk = await answeredWith(() => tooMany({ 'retry-after': '0' }), oldFee, down);
  expect(await desk.verify(desk.turnId)).toMatchObject([{ state: 'failing', right: 0, judged: 1 }]);
});

test('after an outage, the other cases are not asked', async () => {
  const desk = helpDesk();
  const turnIds = [(await desk.openCase()).turnId, (await desk.openCase()).turnId];
  desk.live.reply = down;
  const results = worded(await desk.verify(turnIds));
  expect(results).toMatchObject([
    { state: 'unjudged' },
    { detail: expect.stringContaining('not asked') },
  ]);
  expect(desk.asked).toHaveLength(3);
});

test.each([
  ['is stopped', (desk, { turnId }) => void desk.verifier.jobs.stop(turnId), 2],
  ['is deleted', (desk, { sessionId }) => desk.store.deleteSession(sessionId), 2],
  [
    'is withdrawn',
    async (desk, { turnId }) => desk.causes.withdraw(await desk.causes.subject(turnId)),
    2,
  ],
  ['gets another complaint', (desk, { turnId }) => desk.complain(turnId, { shouldSay: '375' }), 3],
])('nothing is noted for a case that %s meanwhile', async (_, interrupt, sent) => {
  const desk = await answeredWith(
    newFee,
    async (...given) => (await interrupt(...given), newFee()),
    newFee,
  );
  expect(await desk.verify(desk.turnId)).toEqual([]);
  expect(desk.asked).toHaveLength(1 + sent);
  expect((await desk.soleCase())?.state ?? 'open').toBe('open');
  expect(desk.verifier.progress()).toEqual([]);
});

test('a case that waits behind another stops at once', async () => {
  const desk = helpDesk();
  const turnIds = [(await desk.openCase()).turnId, (await desk.openCase()).turnId];
  desk.live.reply = async () => (await desk.verifier.jobs.stop(turnIds[1]), newFee());
  expect(await desk.verify(turnIds)).toHaveLength(1);
  expect(desk.asked).toHaveLength(5);
});

test('another deployment needs consent, and a fix there leaves the case open', async () => {
  const desk = await answeredWith(newFee);
  const on = { id: 'test', name: 'Test', address: 'https://test.example' };
  await expect(desk.verify(desk.turnId, { on })).rejects.toMatchObject({
    problem: { code: 'consent-needed' },
  });
  expect(desk.asked).toHaveLength(1);
  await desk.verify(desk.turnId, { on, consented: true });
  const { state, told } = await desk.soleCase();
  expect([state, told.at(-1)]).toEqual([
    'open',
    'Fixed, 3 of 3. This was on Test, so the case stays as it was.',
  ]);
});
