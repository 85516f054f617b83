import { expect, test } from 'vitest';
import { refuse } from '#contract/problem';
import { basicChecks } from '#contract/suite';
import { questionOf } from './fixtures/answers';
import { answering, scriptedDeployment, tooMany } from './fixtures/scripted-deployment';
import { runSuite } from './run-suite';

function suiteOn(reply, checks = basicChecks) {
  const deployment = scriptedDeployment(reply, { batchRate: 100 });
  const { store, parts } = deployment;
  const suiteId = store.createSuite('Services');
  for (const text of 'ABCD')
    store.addSuiteQuestion(suiteId, { question: questionOf(text), checks });
  const runId = store.createRun(suiteId, parts.connection.deployment, 1);
  async function run(signal = new AbortController().signal) {
    await runSuite({
      ...parts,
      store: deployment.stores,
      signal,
      runId,
      onProgress: () => undefined,
    });
    const { counts, run } = store.runReport({ runId, earlierRunId: null });
    return { counts, problem: run.problem?.code, asked: deployment.asked.splice(0).join('') };
  }
  return run;
}

test('an answer that is stopped halfway is no result, and is asked again on resuming', async () => {
  const stopper = new AbortController();
  const run = suiteOn((question) => {
    if (question === 'B') stopper.abort();
    return answering();
  });
  expect(await run(stopper.signal)).toEqual({ counts: { passed: 1, unasked: 3 }, asked: 'AB' });
  expect(await run()).toEqual({ counts: { passed: 4 }, asked: 'BCD' });
});

test('a server error is a result, and is never sent again', async () => {
  const run = suiteOn(() => new Response('{}', { status: 500 }));
  expect(await run()).toEqual({ counts: { failed: 4 }, asked: 'ABCD' });
  expect(await run()).toEqual({ counts: { failed: 4 }, asked: '' });
});

test('stops when three questions running reach nobody, and asks them again on resuming', async () => {
  let down = true;
  const run = suiteOn(() => (down ? refuse('connection-refused', 'Down.', 'Wait.') : answering()));
  const stopped = {
    counts: { failed: 3, unasked: 1 },
    problem: 'connection-refused',
    asked: 'ABC',
  };
  expect(await run()).toEqual(stopped);
  down = false;
  expect(await run()).toEqual({ counts: { passed: 4 }, asked: 'ABCD' });
});

test('stops when the server keeps answering 429', async () => {
  const run = suiteOn(() => tooMany({ 'retry-after': '0' }));
  expect(await run()).toMatchObject({ problem: 'rate-limited', asked: 'AAAA' });
});

test('pauses when sources that a check expects vanish twice running', async () => {
  const checks = [{ kind: 'cites', source: 'Guide.pdf' }];
  const run = suiteOn(() => answering({ source_documents: [], is_grounded: false }), checks);
  expect(await run()).toMatchObject({ problem: 'sources-vanished', asked: 'AB' });
  expect(await run()).toEqual({ counts: { failed: 4 }, asked: 'CD' });
});
