import { describe, expect, test } from 'vitest';
import { budgetWindowMs } from '#contract/batch';
import { source } from '../protocol/fixtures/recordings';
import { abstention, questionOf } from '../suites/fixtures/answers';
import { answering, scriptedDeployment, tooMany } from '../suites/fixtures/scripted-deployment';
import { estimateBatch } from '../pacing/rate';
import { Batch } from './batch';

const question = questionOf();

/** Asks until the batch has to wait, and gives that wait. */
async function firstWait({ parts, stopper }, rate = undefined) {
  let wait;
  const onWait = ({ reason, until }) => {
    wait = { reason, minutes: Math.round((until - Date.now()) / 60_000) };
    stopper.abort();
  };
  const batch = new Batch({ ...parts, rate, onWait });
  await expect(async () => {
    for (let count = 0; count < 20; count++) await batch.ask({ question });
  }).rejects.toThrow('aborted');
  return wait;
}

describe('the budget', () => {
  test.each([
    [undefined, 10],
    [12, 12],
  ])('with the rate %s, waits after %i questions', async (rate, sent) => {
    const deployment = scriptedDeployment(undefined, { batchRate: 10 });
    expect(await firstWait(deployment, rate)).toEqual({ reason: 'budget', minutes: 15 });
    expect(deployment.asked).toHaveLength(sent);
  });

  test.each([{ id: 'demo' }, { product: 'opea' }])('does not hold for %j', async (settings) => {
    const { parts, asked } = scriptedDeployment(undefined, { batchRate: 1, ...settings });
    const batch = new Batch(parts);
    await batch.ask({ question });
    await batch.ask({ question });
    expect(asked).toHaveLength(2);
    expect(await estimateBatch(parts.store, parts.connection.deployment, 50)).toEqual({
      rate: null,
      waitMs: 0,
    });
  });

  test('is 300 questions in 15 minutes unless it is set', async () => {
    const { store, connection } = scriptedDeployment().parts;
    expect(await estimateBatch(store, connection.deployment, 300)).toEqual({
      rate: 300,
      waitMs: 0,
    });
  });

  test('is estimated with what was sent lately', async () => {
    const { parts } = scriptedDeployment(undefined, { batchRate: 10 });
    const windows = async (questions) => {
      const { waitMs } = await estimateBatch(parts.store, parts.connection.deployment, questions);
      return Math.round(waitMs / budgetWindowMs);
    };
    expect([await windows(10), await windows(11), await windows(31)]).toEqual([0, 1, 3]);
    await new Batch(parts).ask({ question });
    expect([await windows(9), await windows(10)]).toEqual([0, 1]);
  });

  test('lets one question of two batches be out at a time', async () => {
    const [out, released] = [Promise.withResolvers(), Promise.withResolvers()];
    const { parts, asked } = scriptedDeployment(() => {
      out.resolve();
      return released.promise.then(() => answering());
    });
    const first = new Batch(parts).ask({ question });
    await out.promise;
    const waits = [];
    function onWait(wait) {
      waits.push([wait?.reason, asked.length]);
      released.resolve();
    }
    await Promise.all([first, new Batch({ ...parts, onWait }).ask({ question })]);
    expect(waits).toEqual([
      ['busy', 1],
      [undefined, 1],
    ]);
  });
});

test.each([
  [{ 'retry-after': '180' }, 3],
  [{ 'retry-after': 'Mon, 01 Jan 2001 10:05:00 GMT', date: 'Mon, 01 Jan 2001 10:00:00 GMT' }, 5],
  [{ 'retry-after': 'soon' }, 1],
  [{ 'retry-after': '99999999999' }, 60],
  [{}, 1],
])('after a 429 with %j, waits %i min', async (headers, minutes) => {
  const deployment = scriptedDeployment(() => tooMany(headers));
  expect(await firstWait(deployment)).toEqual({ reason: 'rate-limited', minutes });
  expect(deployment.asked).toHaveLength(1);
});

describe('vanishing sources', () => {
  const none = { source_documents: [], is_grounded: false };
  const lookupError = { source_documents: [source('f-1', 'error')] };

  test.each([
    ['expected ones, with the repository down', none, true, 503, true],
    ['expected ones, with the repository at its limit', none, true, 429, true],
    ['failed lookups of an older release', lookupError, true, 500, true],
    ['a deleted file, with the repository up', none, true, 200, false],
    ['where none were expected', none, false, 503, false],
    ['where the server abstained', abstention, true, 503, false],
  ])('%s', async (_name, envelope, expectsSources, status, pauses) => {
    const files = () => new Response('{}', { status, headers: { 'retry-after': '0' } });
    const batch = new Batch(scriptedDeployment(() => answering(envelope), {}, files).parts);
    await batch.ask({ question, expectsSources });
    const next = await batch.ask({ question }).then(
      () => undefined,
      (error) => error.problem.code,
    );
    expect(next).toBe(pauses ? 'sources-vanished' : undefined);
  });
});
