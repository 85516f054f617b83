import { expect, test } from 'vitest';
import { demoQuestions } from '#contract/demo';
import { signedInDemo } from './fixtures/demo-client';

const [question] = demoQuestions;

async function demoWithout(service) {
  const demo = await signedInDemo();
  demo.server.setServiceRunning(service, false);
  return demo;
}

test('without nginx connections are dropped, until it is back', async () => {
  const { server, get } = await demoWithout('nginx');
  await expect(fetch(`${server.origin}/api/health`)).rejects.toThrow('fetch failed');
  expect(server.controls().services).toMatchObject({ nginx: false, backend: true });
  server.setServiceRunning('nginx', true);
  await expect.poll(() => get('/api/health')).toMatchObject({ status: 'ok' });
});

test.each([
  ['keycloak', '/auth/realms/genie/.well-known/openid-configuration', 502, 200],
  ['backend', '/api/health', 502, 502],
  ['arango-vector-db', '/api/services/categories', 500, 500],
  ['document-repository', '/api/files/any', 502, 200],
])('without %s, %s gives %i and a question %i', async (service, path, probed, asked) => {
  const { call, post } = await demoWithout(service);
  expect((await call(path)).status).toBe(probed);
  expect((await post('/api/queries/stream', question)).status).toBe(asked);
});

test.each([
  ['embedding', 500],
  ['retriever-arango-service', 500],
  ['reranker', 500],
  ['vllm', 503],
])('without %s its probe and the answer fail, while ChatQnA looks alive', async (service, code) => {
  const { server, ask, get } = await demoWithout(service);
  const probe = (name) => fetch(`${server.serviceAddresses[name]}/health`);
  await expect(probe(service)).rejects.toThrow('fetch failed');
  expect((await probe('chatqna-xeon-backend-server')).status).toBe(200);
  expect((await ask(question)).last.message).toBe(`Request failed with status code ${code}`);
  expect((await get('/api/admin/logs/summary')).errors).toEqual([
    { type: 'ERROR', typeKey: 'error', service: 'genieai-chatqna', count: 1 },
  ]);
});

test('without ChatQnA the stream opens, and its only frame is an error', async () => {
  const { ask, get } = await demoWithout('chatqna-xeon-backend-server');
  expect((await ask('Is it up?')).frames).toEqual([
    { type: 'error', code: 'STREAM_ERROR', message: expect.stringContaining('ECONNREFUSED') },
  ]);
  expect((await get('/api/admin/queries/inspect?searchText=is it up')).data.queries).toEqual([]);
});

test('without the document repository answers have no sources', async () => {
  expect((await (await demoWithout('document-repository')).ask(question)).sources).toEqual([]);
});

test('without the translator a French question is searched as it is', async () => {
  const { ask } = await demoWithout('vllm-translation-guardrail');
  const answer = await ask('Comment déclarer une naissance ?', { context: { language: 'FR' } });
  expect(answer.envelope.query_translation_status).toBe('fallback_error');
  expect([answer.sources, answer.last.translationFailed]).toEqual([[], true]);
});

test('a service with no switch is refused by name', async () => {
  await expect(demoWithout('clamav')).rejects.toThrow('no switch for “clamav”');
});
