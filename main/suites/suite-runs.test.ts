import { expect, test } from 'vitest';
import { refuse } from '#contract/problem';
import { basicChecks } from '#contract/suite';
import { questionOf } from './fixtures/answers';
import { answering, scriptedDeployment, tooMany } from './fixtures/scripted-deployment';
import { SuiteRuns } from './suite-runs';

function suiteOn(reply, { checks = basicChecks, serve = undefined, repeats = 1, ...rest } = {}) {
  const { parts, store, stores, asked } = scriptedDeployment(reply, {}, serve);
  const questions = Array.from('ABCDE', (text) => ({
    question: questionOf(text),
    checks,
    ...rest,
  }));
  const { suiteId } = store.addToNamedSuite('Services', questions);
  const runs = new SuiteRuns({ store: stores, turns: parts.turns });
  let runId;
  async function run({ signal = new AbortController().signal, consented = false } = {}) {
    const sending = { connection: parts.connection, signal, consented };
    const started = await (runId
      ? runs.resume(runId, sending)
      : runs.start({ suiteId, repeats, gate: {} }, sending));
    runId = started.runId;
    await started.ended;
    const { counts, run } = await runs.report({ runId, earlierRunId: null });
    expect(run.running).toBe(false);
    return { counts, problem: run.problem?.code, asked: asked.splice(0).join('') };
  }
  return Object.assign(run, { store });
}

const status = (code) => new Response('{}', { status: code });

function stoppingAt(count) {
  const stopper = new AbortController();
  function reply(_question, asked) {
    if (asked === count) stopper.abort();
    return answering();
  }
  return { reply, signal: stopper.signal };
}

test('an answer that is stopped halfway is no result, and is asked again on resuming', async () => {
  const { reply, signal } = stoppingAt(2);
  const run = suiteOn(reply);
  expect(await run({ signal })).toEqual({ counts: { passed: 1, unasked: 4 }, asked: 'AB' });
  expect(await run()).toEqual({ counts: { passed: 5 }, asked: 'BCDE' });
});

test('a run that is stopped after its first round has passed nothing', async () => {
  const { reply, signal } = stoppingAt(6);
  expect((await suiteOn(reply, { repeats: 2 })({ signal })).counts).toEqual({ unjudged: 5 });
});

test('a server error is a result, and is never sent again', async () => {
  const run = suiteOn(() => status(500));
  expect(await run()).toEqual({ counts: { failed: 5 }, asked: 'ABCDE' });
  expect(await run()).toEqual({ counts: { failed: 5 }, asked: '' });
});

test.each([
  ['no connection', () => refuse('connection-refused', 'Down.', 'Wait.')],
  ['502', () => status(502)],
  ['503', () => status(503)],
  ['504', () => status(504)],
  ['headers alone', () => new Response('', { headers: { 'content-type': 'text/event-stream' } })],
])('an outage with %s pauses the run, and judges nothing', async (_name, outage) => {
  let down = true;
  const run = suiteOn(() => (down ? outage() : answering()));
  const paused = { counts: { unjudged: 3, unasked: 2 }, problem: expect.any(String), asked: 'ABC' };
  expect(await run()).toEqual(paused);
  down = false;
  expect(await run()).toEqual({ counts: { passed: 5 }, asked: 'ABCDE' });
});

test('one question that meets an outage leaves the run paused at its end', async () => {
  const run = suiteOn((question, count) =>
    question === 'B' && count > 1 ? status(502) : answering(),
  );
  expect(await run()).toMatchObject({ counts: { passed: 4, unjudged: 1 }, problem: 'bad-gateway' });
  expect(await run()).toEqual({ counts: { passed: 5 }, asked: 'B' });
});

test('stops when the server keeps answering 429', async () => {
  const run = suiteOn(() => tooMany({ 'retry-after': '0' }));
  expect(await run()).toMatchObject({ problem: 'rate-limited', asked: 'AAAA' });
});

test('vanished sources pause a run only while the document repository is down', async () => {
  let files = 503;
  const run = suiteOn(() => answering({ source_documents: [], is_grounded: false }), {
    checks: [{ kind: 'cites', source: 'Guide.pdf' }],
    serve: () => status(files),
  });
  const paused = { counts: { unjudged: 1, unasked: 4 }, problem: 'sources-vanished', asked: 'A' };
  expect(await run()).toEqual(paused);
  files = 200;
  expect(await run()).toEqual({ counts: { failed: 5 }, asked: 'ABCDE' });
});

test('a full disk pauses a run, and keeps what it has', async () => {
  const full = () => refuse('disk-full', 'Full.', 'Free some.');
  const run = suiteOn((question, count) => {
    if (question === 'C' && count === 3)
      Object.assign(run.store.suites, { keepAnswer: full, releaseRun: full });
    return answering();
  });
  const sound = { ...run.store.suites };
  expect(await run()).toMatchObject({ counts: { passed: 2, unasked: 3 }, problem: 'disk-full' });
  Object.assign(run.store.suites, sound);
  expect((await run()).counts).toEqual({ passed: 5 });
});

test('citizens’ questions go to another deployment only with consent', async () => {
  const run = suiteOn(undefined, { fromCitizen: true, deploymentId: 'production' });
  await expect(run()).rejects.toThrow('did not come from Staging');
  expect((await run({ consented: true })).asked).toBe('ABCDE');
});

test('wishes for a report that come while one is made share the next, also after a failure', async () => {
  const made = [];
  const suites = {
    suiteRun: async (id) => ({ id }),
    runReport: () => new Promise((resolve, reject) => made.push({ resolve, reject })),
  };
  const runs = new SuiteRuns({ store: { suites } });
  const report = () => runs.report({ runId: 'run', earlierRunId: null });
  const first = report();
  await expect.poll(() => made.length).toBe(1);
  const later = [report(), report(), report()];
  made[0].reject(new Error('The store is busy.'));
  await expect(first).rejects.toThrow('busy');
  await expect.poll(() => made.length).toBe(2);
  made[1].resolve('newer');
  expect(await Promise.all(later)).toEqual(['newer', 'newer', 'newer']);
  expect(made).toHaveLength(2);
});
