import { expect, test } from 'vitest';
import { demoStoryQueries } from '#contract/demo';
import { dayMs, daysAgo } from '../calendar';
import { signedInDemo } from '../fixtures/demo-client';
import { inventPast } from './past';

const now = Date.now();
const invent = (at) => inventPast('demo', 'issuer', at, { history: 'month' });
const { queries } = await invent(now);
const saying = (text) => queries.filter(({ response }) => response.includes(text));

test('a month has thousands of queries, some at the same instant, and none from the future', () => {
  const times = queries.map(({ timestamp }) => Date.parse(timestamp));
  expect(queries.length).toBeGreaterThan(2500);
  expect(new Set(queries.map(({ _key }) => _key)).size).toBe(queries.length);
  expect(new Set(times).size).toBeLessThan(queries.length - 50);
  expect(Math.max(...times)).toBeLessThan(now);
  expect(Math.min(...times)).toBeLessThan(now - 27 * dayMs);
});

test('it is the same on every start', async () => {
  expect((await invent(now)).queries).toEqual(queries);
});

test('the leak begins on one day, and dozens of citizens were told the old fee', () => {
  const leaks = saying('<|end_of_text|>').map(({ timestamp }) => Date.parse(timestamp));
  expect(Math.floor(Math.min(...leaks) / dayMs) * dayMs).toBe(daysAgo(4));
  const sinceUpload = saying('fee of 300').filter((q) => Date.parse(q.timestamp) > daysAgo(11));
  expect(new Set(sinceUpload.map(({ userId }) => userId)).size).toBeGreaterThan(48);
});

test('only the logs tell a failed search from one that found nothing', async () => {
  const { get } = await signedInDemo({ history: 'month' });
  async function observed(cause) {
    const { data } = await get(`/api/admin/queries/inspect/${demoStoryQueries[cause]}`);
    const end = new Date(Date.parse(data.timestamp) + data.responseTime).toISOString();
    const { logs } = await get(`/api/admin/logs?start=${data.timestamp}&end=${end}`);
    return { metadata: data.metadata, log: logs.map(({ message }) => message).join('\n') };
  }
  const [failed, missing] = [await observed('search-failed'), await observed('document-missing')];
  expect(failed.metadata).toEqual(missing.metadata);
  expect(failed.log).toContain('Error during similarity search: ');
  expect(missing.log).toContain('No documents found.');
});

test('a log search blanks “=”, and refuses an unknown level', async () => {
  const { get, call } = await signedInDemo();
  const search = '/api/admin/logs/search?dateRange=month';
  expect((await get(`${search}&term=Grounding decision`)).total).toBe(11);
  expect((await get(`${search}&term=is_grounded=False`)).total).toBe(0);
  expect((await call(`${search}&level=loud`)).status).toBe(400);
});

test('a citizen’s e-mail address leads to their queries', async () => {
  const { get, server } = await signedInDemo();
  const { users } = await get('/api/admin/users/search?term=CITIZEN1005@');
  expect(users).toHaveLength(1);
  const userId = encodeURIComponent(`${server.issuer}#${users[0].sub}`);
  expect((await get(`/api/admin/queries/inspect?userId=${userId}`)).data.queries).toHaveLength(2);
});
