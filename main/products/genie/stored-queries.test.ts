import { expect, test } from 'vitest';
import { refuse } from '#contract/problem';
import { queryIdSchema } from '#contract/queries';
import { readTurn } from '../../analysis/read-turn';
import { readBundle } from '../../sessions/bundle/read-bundle';
import { writeBundle } from '../../sessions/bundle/write-bundle';
import { lookedUpSession } from '../../queries/looked-up-session';
import { metadata } from '../../protocol/fixtures/recordings';
import { fetchStoredQuery, searchStoredQueries } from './stored-queries';

const deployment = {
  id: 'production',
  name: 'Production',
  address: 'https://genie.example',
  product: 'genie',
};

/** A connection that answers each path with `reply(path)`. */
const answering = (reply, changes = {}) => ({
  deployment: { ...deployment, ...changes },
  getJson: async (path, schema) => schema.parse({ success: true, data: reply(path) }),
});

const record = {
  _key: '48213',
  userId: 'https://genie.example/auth/realms/genie#citizen-7',
  userName: 'citizen-7',
  sessionId: 'web-7',
  timestamp: '2026-12-18T14:02:00.000Z',
  text: 'Et le prix ?',
  messages: [
    { role: 'user', content: 'Comment renouveler ma carte ?' },
    { role: 'assistant', content: 'Au guichet.' },
    { role: 'user', content: 'Et le prix ?' },
  ],
  context: { language: 'fr', categoryLabel: 'Identity' },
  response:
    'The renewal of an identity card costs three hundred, which you can pay at the counter of any district office or by mobile money. The new card is ready in ten working days.',
  responseTime: 2140,
  metadata: metadata(),
  userFeedback: { rating: 2, comment: 'Trop cher.' },
};

const sessionOf = async (stored) =>
  lookedUpSession(
    await fetchStoredQuery(
      answering(() => stored),
      '48213',
    ),
    deployment,
  ).session;

test('filters go out under the inspector’s names, with the last day included whole', async () => {
  let asked;
  const connection = answering((path) => {
    asked = new URL(path, deployment.address);
    return { queries: [], pagination: { total: 0 } };
  });
  const [since, until] = [Date.UTC(2026, 11, 17), Date.UTC(2026, 11, 19)];
  const filter = {
    text: 'a&limit=1 ب',
    userId: record.userId,
    since,
    until,
    minConfidence: 0,
    maxConfidence: 0.3,
    offset: 25,
  };
  await searchStoredQueries(connection, filter);
  expect(asked.pathname).toBe('/api/admin/queries/inspect');
  expect(Object.fromEntries(asked.searchParams)).toEqual({
    searchText: 'a&limit=1 ب',
    userId: record.userId,
    startDate: '2026-12-17T00:00:00.000Z',
    endDate: '2026-12-18T23:59:59.999Z',
    minConfidence: '0',
    maxConfidence: '0.3',
    limit: '25',
    offset: '25',
  });
});

test('a record with odd fields is listed with what it has', async () => {
  const odd = {
    _key: 7,
    timestamp: 'never',
    metadata: null,
    response: {},
    userFeedback: { rating: 4, comment: null },
  };
  const connection = answering(() => ({ queries: [record, odd], pagination: { total: 2 } }));
  expect((await searchStoredQueries(connection, { offset: 0 })).queries).toMatchObject([
    {
      id: '48213',
      language: 'FR',
      confidence: 0.91,
      sourceCount: 1,
      askedAt: Date.UTC(2026, 11, 18, 14, 2),
    },
    {
      id: '7',
      askedAt: null,
      confidence: null,
      sourceCount: null,
      answerStart: null,
      feedback: { rating: 4, comment: '' },
    },
  ]);
});

test('a missing inspector is not taken for a missing query, and OPEA is not asked', async () => {
  const nothingThere = () => refuse('not-found', 'Nothing there.', '');
  const filter = { id: '1', offset: 0 };
  await expect(searchStoredQueries(answering(nothingThere), filter)).rejects.toThrow(
    'Nothing there',
  );
  await expect(
    searchStoredQueries(answering(nothingThere, { product: 'opea' }), filter),
  ).rejects.toThrow('stores no queries');
});

test('an id cannot lead to another route', () => {
  expect(
    ['..', '../users', 'a?b', 'a#b', ''].filter((id) => queryIdSchema.safeParse(id).success),
  ).toEqual([]);
});

test('a stored query has its history and envelope, no times and no user, in a bundle too', async () => {
  const session = await sessionOf(record);
  const bundle = writeBundle([session]);
  expect(bundle).not.toContain('citizen-7');
  expect(session).toMatchObject({
    kind: 'looked-up',
    notes: '',
    origin: { sessionId: session.id, queryId: '48213', userId: record.userId },
  });
  for (const { turns } of [session, readBundle(JSON.parse(bundle))[0].session]) {
    expect(turns[0].recording.feedback).toEqual({ rating: 2, comment: 'Trop cher.' });
    expect(readTurn(turns[0].recording)).toMatchObject({
      stored: true,
      outcome: 'complete',
      findings: [{ code: 'low-rating' }],
      timing: null,
      response: null,
      queryId: '48213',
      answer: record.response,
      envelope: { confidence: 0.91 },
      question: {
        text: 'Et le prix ?',
        language: 'FR',
        category: 'Identity',
        history: record.messages.slice(0, 2),
      },
    });
  }
});

test('a query with no answer says so, and can still be re-run', async () => {
  const { turns } = await sessionOf({ _key: '1', text: 'Tax?' });
  expect(readTurn(turns[0].recording)).toMatchObject({
    outcome: 'failed',
    problem: { code: 'query-unanswered' },
    question: { text: 'Tax?' },
  });
});

test.each([
  ['citizen-7', ['48213']],
  [record.userId, ['48213']],
  ['anonymous', ['9']],
  ['citizen', []],
])('the user id %s finds %j, though the server matches only whole ids', async (userId, ids) => {
  const connection = answering((path) => {
    const wanted = new URL(path, deployment.address).searchParams.get('userId');
    const queries = [{ _key: '9', userId: 'anonymous' }, record].filter(
      (query) => !wanted || query.userId === wanted,
    );
    return { queries, pagination: { total: queries.length } };
  });
  const { queries } = await searchStoredQueries(connection, { userId, offset: 0 });
  expect(queries.map(({ id }) => id)).toEqual(ids);
});
