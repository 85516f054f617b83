import { expect, test } from 'vitest';
import { deploymentSchema } from '#contract/deployment';
import { questionSchema } from '#contract/question';
import { chunk, done, metadata, sse } from '../protocol/fixtures/recordings';
import { askAgain, askNext } from './conversation';
import { newSession } from './new-session';
import { saveAnswer, storeIn } from './store/fixtures/stored';
import { Turns } from './turns';

const answer = (text) => [chunk(text), metadata(), done];

/** Deployments that note what they are sent, and answer with the next of `replies`. */
function talking(...replies) {
  const store = storeIn();
  // As through its worker, each of the store's functions gives a promise.
  const turns = new Turns(
    new Proxy(store, {
      get:
        (_, name) =>
        async (...given) =>
          store[name](...given),
    }),
  );
  const sent = [];
  const connect = async (id) => ({
    deployment: deploymentSchema.parse({
      id,
      name: id,
      address: `https://${id}.example`,
      route: 'backend',
      signIn: null,
    }),
    async fetchSignedIn(_url, { body }) {
      sent.push([id, ...JSON.parse(body).messages.map(({ content }) => content)]);
      const frames = await (replies.shift() ?? answer('Yes.'));
      return new Response(frames.map(sse).join(''), {
        headers: { 'content-type': 'text/event-stream' },
      });
    },
  });
  const parts = { turns, deployments: { connect } };
  const ask = (deploymentId, text, sessionId = null, consented = false) =>
    askNext(parts, {
      deploymentId,
      sessionId,
      consented,
      question: questionSchema.parse({ text }),
    });
  return { store, parts, sent, ask };
}

test('a follow-up waits for the answer before it, and has it in its history', async () => {
  const slow = Promise.withResolvers();
  const { ask, sent } = talking(slow.promise);
  const { sessionId } = await ask('a', 'Fee?');
  const followUp = ask('a', 'Where?', sessionId);
  await new Promise(setImmediate);
  expect(sent).toHaveLength(1);
  slow.resolve(answer('300.'));
  await (
    await followUp
  ).ended;
  expect(sent[1]).toEqual(['a', 'Fee?', '300.', 'Where?']);
});

test('a follow-up that is withdrawn while it waits is never sent', async () => {
  const slow = Promise.withResolvers();
  const { ask, sent, parts } = talking(slow.promise);
  const { sessionId, ended } = await ask('a', 'Fee?');
  const followUp = ask('a', 'Where?', sessionId);
  await new Promise(setImmediate);
  parts.turns.withdrawFollowUp(sessionId);
  expect(await followUp).toBeNull();
  slow.resolve(answer('300.'));
  await ended;
  await (
    await ask('a', 'When?', sessionId)
  ).ended;
  expect(sent.slice(1)).toEqual([['a', 'Fee?', '300.', 'When?']]);
});

test('a question to another deployment starts a new session, with no history', async () => {
  const { ask, sent } = talking();
  const { sessionId } = await (await ask('a', 'Fee?')).ended;
  const other = await (await ask('b', 'Where?', sessionId)).ended;
  expect(other.sessionId).not.toBe(sessionId);
  expect(sent[1]).toEqual(['b', 'Where?']);
});

test('a citizen’s conversation from an unknown deployment goes nowhere without consent', async () => {
  const { ask, sent, store } = talking();
  const session = newSession({ kind: 'imported', title: 'HAR' });
  saveAnswer(store, { session, deploymentId: null, question: 'Mine?', answer: 'No.' });
  await expect(ask('a', 'Why?', session.id)).rejects.toMatchObject({
    problem: { code: 'consent-needed' },
  });
  expect(sent).toEqual([]);
  await (
    await ask('a', 'Why?', session.id, true)
  ).ended;
  expect(sent).toEqual([['a', 'Mine?', 'No.', 'Why?']]);
});

test('asking again sends the same, and the broken answer stays out of later history', async () => {
  const { ask, sent, parts } = talking(answer('300.'), [chunk('At th')], answer('At the office.'));
  const { sessionId } = await (await ask('a', 'Fee?')).ended;
  const cut = await (await ask('a', 'Where?', sessionId)).ended;
  expect((await (await askAgain(parts, cut.id)).ended).sessionId).toBe(sessionId);
  expect(sent[2]).toEqual(sent[1]);
  await (
    await ask('a', 'When?', sessionId)
  ).ended;
  expect(sent[3]).toEqual(['a', 'Fee?', '300.', 'Where?', 'At the office.', 'When?']);
});
