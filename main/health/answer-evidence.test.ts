import { expect, it, vi } from 'vitest';
import { chunk, done, metadata, recordingOfFrames } from '../protocol/fixtures/recordings';
import { failure, minutesPass, status, watchedDeployment } from './fixtures/watched-deployment';

const chatQnA = 'chatqna-xeon-backend-server';
const tunnel = 'http://localhost:8000';

const streamOf = (frames, gapMs = 10) =>
  recordingOfFrames(frames, { times: frames.map((_, index) => 500 + index * gapMs) });

const words = Array.from({ length: 40 }, (_, index) => chunk(`Word${index}. `));
const answer = (envelope = {}, gapMs = 30) => streamOf([...words, metadata(envelope), done], gapMs);
const noSources = {
  source_documents: [],
  is_grounded: false,
  confidence_score: 0,
  retrieval_confidence_score: 0,
};
const errorFrame = (message) =>
  streamOf([{ type: 'error', code: 'CHATQNA_STREAM_ERROR', message }]);

const withAddress = (name) =>
  watchedDeployment({ monitoring: { services: { [name]: { address: tunnel } } } });

it('clears the services that an answer with sources passed through, for ten minutes', async () => {
  const watched = watchedDeployment();
  watched.answer(answer());
  expect(watched.inState('up')).toEqual(
    expect.arrayContaining([chatQnA, 'embedding', 'reranker', 'vllm', 'document-repository']),
  );
  expect(watched.service('vllm-translation-guardrail').state).toBe('unknown');
  await minutesPass(10);
  expect(watched.inState('up')).toEqual([]);
});

it('neither clears nor blames the search for an abstention', () => {
  const watched = watchedDeployment();
  watched.answer(answer({ ...noSources, abstained: true }));
  expect(watched.service('reranker').state).toBe('unknown');
  expect(watched.inState('down')).toEqual([]);
});

it.each([
  ['vllm', streamOf([metadata(), done])],
  ['vllm-translation-guardrail', answer({ query_translation_status: 'fallback_timeout' })],
  [chatQnA, errorFrame('Request failed with status code 500')],
])('suspects %s, until a good answer', (name, recording) => {
  const watched = watchedDeployment();
  watched.answer(recording);
  expect(watched.inState('down')).toEqual([name]);
  expect(watched.service(name).suspected).toBe(true);
  expect(watched.headline().tone).toBe('warning');
  watched.answer(answer({ query_translation_status: 'translated' }));
  expect(watched.service(name).state).toBe('up');
});

it('blames no service for a rejected sign-in', () => {
  const watched = watchedDeployment();
  watched.answer(errorFrame('Request failed with status code 401'));
  expect(watched.inState('down')).toEqual([]);
});

it('does not blame the repository for lost sources, which a deleted file explains too', () => {
  const watched = watchedDeployment();
  watched.answer(answer({ ...noSources, abstained: false }));
  expect(watched.service('document-repository')).toMatchObject({
    state: 'unknown',
    evidence: 'The last answer lost its sources',
  });
});

const refusal = (code) => ({ ...streamOf([]), response: { status: code, headers: {} } });

it.each([
  ['500', refusal(500)],
  ['502', refusal(502)],
  ['504', refusal(504)],
  ['401', refusal(401)],
  ['a cut', streamOf(words)],
])('is not green after %s, however well the answer before went', async (_, recording) => {
  const watched = watchedDeployment();
  watched.answer(answer());
  await watched.check();
  expect(watched.headline()).toMatchObject({
    tone: 'good',
    effect: expect.stringContaining('A recent question was answered.'),
  });
  watched.answer(recording);
  await watched.check();
  expect(watched.headline()).toMatchObject({
    tone: 'warning',
    situation: 'The last question got no whole answer.',
    offersTest: true,
  });
  expect(watched.service('vllm').state).toBe('unknown');
  watched.answer(answer());
  expect(watched.headline().tone).toBe('good');
});

it('goes on probing when the clock is set back, and takes no earlier answer for a recent one', async () => {
  const watched = watchedDeployment();
  watched.monitor.watch();
  watched.answer(answer());
  await minutesPass(1);
  const probesBefore = watched.timesAsked('/api/health');
  vi.setSystemTime(Date.now() - 3_600_000);
  await minutesPass(1);
  expect(watched.timesAsked('/api/health')).toBe(probesBefore + 2);
  expect(watched.service('vllm').state).toBe('unknown');
  expect(watched.headline().tone).toBe('neutral');
});

it('lets no outage that citizens would not notice hide a failed question', async () => {
  const watched = withAddress('victorialogs');
  watched.routes[`${tunnel}/health`] = status(503);
  watched.answer(refusal(500));
  await watched.check();
  expect(watched.headline().label).toBe('Last question failed');
});

it('says how old an answer is, good or bad, and offers a test', async () => {
  const watched = watchedDeployment();
  watched.answer(answer());
  await minutesPass(4);
  await watched.check();
  expect(watched.headline()).toMatchObject({
    effect: expect.stringContaining('was answered 4 minutes ago'),
    offersTest: true,
  });

  watched.answer(errorFrame('llm_unavailable'));
  expect(watched.headline().situation).toBe('The language model is down.');
  await minutesPass(3);
  expect(watched.headline()).toMatchObject({
    situation: 'The language model may be down.',
    effect: expect.stringContaining('That was 3 minutes ago'),
    offersTest: true,
  });
});

it('believes a new liveness probe over an old failure, without going green', async () => {
  const watched = withAddress('vllm');
  watched.routes[`${tunnel}/health`] = status(200);
  watched.answer(errorFrame('llm_unavailable'));
  await minutesPass(2);
  await watched.check();
  expect(watched.service('vllm').state).toBe('up');
  expect(watched.headline().label).toBe('Last question failed');
});

it('believes a failed answer over a liveness probe', async () => {
  const watched = withAddress('vllm');
  watched.routes[`${tunnel}/health`] = status(200);
  watched.answer(errorFrame('llm_unavailable'));
  await watched.check();
  expect(watched.headline().situation).toBe('The language model is down.');
});

it('believes a good answer over a tunnel that is closed', async () => {
  const watched = withAddress('vllm');
  watched.routes[`${tunnel}/health`] = failure('connection-refused');
  watched.answer(answer());
  await watched.check();
  expect(watched.service('vllm').state).toBe('up');
});

it('puts a failure down to the inner service that is down, and forgets it with that outage', async () => {
  const watched = withAddress('tei');
  watched.routes[`${tunnel}/health`] = status(503);
  watched.answer(errorFrame('Request failed with status code 500'));
  await watched.check();
  expect(watched.inState('down')).toEqual(['tei']);
  watched.routes[`${tunnel}/health`] = status(200);
  await watched.check();
  expect(watched.inState('down')).toEqual([]);
});

it('calls the model slow against its own usual pace', () => {
  const watched = watchedDeployment();
  for (const gapMs of [40, 40, 40, 100]) watched.answer(answer({}, gapMs));
  expect(watched.service('vllm').state).toBe('up');
  watched.answer(answer({}, 200));
  expect(watched.service('vllm')).toMatchObject({
    state: 'slow',
    evidence: 'The last answer came at 5 frames/s, usually 25',
  });
});
