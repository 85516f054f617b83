import { expect, test } from 'vitest';
import { signedInDemo } from '../fixtures/demo-client';

const inspect = '/api/admin/queries/inspect';

test('an asked query is stored, newest first, and can be rated', async () => {
  const { ask, get, call } = await signedInDemo();
  const { last, text } = await ask('How do I register a birth?', { context: { language: 'FR' } });
  await call(`/api/queries/${last.queryId}/feedback`, { rating: 4 });
  expect((await get(inspect)).data.queries[0]._key).toBe(last.queryId);
  expect((await get(`${inspect}/${last.queryId}`)).data).toMatchObject({
    sessionId: 's',
    response: text,
    userFeedback: { rating: 4 },
  });
});

test('citizens’ queries can be filtered', async () => {
  const { get, server } = await signedInDemo();
  const texts = async (filter) =>
    (await get(`${inspect}?${new URLSearchParams(filter)}`)).data.queries.map(({ text }) => text);
  const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

  expect(await texts({ searchText: 'BEES' })).toEqual(['Can I keep bees on my roof?']);
  expect(await texts({ userId: `${server.issuer}#citizen-1005` })).toEqual([
    'How much does it cost?',
    'How do I apply for a passport?',
  ]);
  expect(await texts({ minConfidence: 0.01, maxConfidence: 0.3 })).toEqual([
    'When can I claim my pension?',
  ]);
  expect(await texts({ startDate: hoursAgo(9), endDate: hoursAgo(7) })).toEqual([
    'How do I get a business permit?',
  ]);
});

test('the list comes in pages', async () => {
  const { data } = await (await signedInDemo()).get(`${inspect}?limit=4&offset=8`);
  expect(data.queries).toHaveLength(3);
  expect(data.pagination).toEqual({ total: 11, limit: 4, offset: 8, pages: 3, currentPage: 3 });
});

test('a complaint keeps its history, its fault and its rating', async () => {
  const { get } = await signedInDemo();
  const [{ _key }] = (await get(`${inspect}?searchText=example.org`)).data.queries;
  const { data } = await get(`${inspect}/${_key}`);
  expect(data.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
  expect(data.response).toMatch(/^You can renew.*\|<-MSG->\|/s);
  expect(data.userFeedback.rating).toBe(1);
});

test.each([inspect, `${inspect}/1`, '/api/admin/logs/summary'])(
  '%s is for admins',
  async (path) => {
    expect((await (await signedInDemo({ roles: [] })).call(path)).status).toBe(403);
  },
);

test('a row has ten keys, and parameters that cannot be read are dropped', async () => {
  const { get } = await signedInDemo();
  const { data } = await get(
    `${inspect}?limit=many&startDate=Friday&rating=1&searchText=b_es%25roof`,
  );
  expect(data.pagination).toMatchObject({ total: 1, limit: 50 });
  expect(Object.keys(data.queries[0])).toHaveLength(10);
  expect((await get(`${inspect}?limit=500`)).data.pagination.limit).toBe(100);
});

test('with no language a stream is English, while a whole reply is stored translated', async () => {
  const { ask, post, get } = await signedInDemo();
  const question = 'Comment déclarer une naissance ?';
  expect(await ask(question)).toMatchObject({
    text: expect.stringMatching(/^Register/),
    translation: undefined,
  });
  const { queryId } = await (await post('/api/queries', question)).json();
  expect((await get(`${inspect}/${queryId}`)).data.response).toMatch(/^Déclarez/);
});
