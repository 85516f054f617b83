import { expect, test } from 'vitest';
import { z } from 'zod';
import { source } from '../protocol/fixtures/recordings';
import { Batch } from '../sessions/batch';
import { questionOf } from '../suites/fixtures/answers';
import { answering, scriptedDeployment, tooMany } from '../suites/fixtures/scripted-deployment';
import { budgetWaits } from './budgets';
import { filesLimitIn } from './limit-headers';
import { Pacer } from './pacer';
import { estimateBatch } from './rate';

const limited = () => Response.json({}, { headers: { 'ratelimit-policy': '30;w=900' } });

async function untilItWaits(parts, step) {
  const stopper = new AbortController();
  const onWait = ({ reason }) => stopper.abort(reason);
  const own = { ...parts, signal: stopper.signal, onWait };
  const [pacer, batch] = [new Pacer(own), new Batch(own)];
  let steps = 0;
  await expect(async () => {
    for (; steps < 40; steps++) await step({ pacer, batch }, steps);
  }).rejects.toThrow('aborted');
  return { steps, reason: stopper.signal.reason };
}

test('questions and documents together stay under a third of the files route’s limit', async () => {
  const { parts, asked, read } = scriptedDeployment(undefined, {}, limited);
  const { reason } = await untilItWaits(parts, ({ pacer, batch }, step) =>
    step % 2
      ? pacer.getJson('/api/files/1/view', z.object())
      : batch.ask({ question: questionOf() }),
  );
  expect([reason, asked.length + read.length]).toEqual(['files-limit', 9]);
  expect(await estimateBatch(parts.store, parts.connection.deployment, 1)).toMatchObject({
    byFilesLimit: true,
  });
  expect(await new Pacer(parts).getJson('/api/admin/queries', z.object())).toEqual({});
});

test('a question costs a call for each file that its answer cites', async () => {
  const source_documents = ['a', 'b', 'c', 'd', 'd'].map((id) => source(id, `${id}.pdf`));
  const { parts } = scriptedDeployment(() => answering({ source_documents }), {}, limited);
  const waited = await untilItWaits(parts, ({ batch }) => batch.ask({ question: questionOf() }));
  expect(waited).toEqual({ steps: 2, reason: 'files-limit' });
});

test('a read is sent again after a 429, and a 429 holds back other work too', async () => {
  const replies = [tooMany({ 'retry-after': '0' }), limited(), tooMany({ 'retry-after': '60' })];
  const { parts, asked } = scriptedDeployment(undefined, {}, () => replies.shift());
  const reading = await untilItWaits(parts, ({ pacer }) => pacer.getJson('/api/files', z.object()));
  expect(reading).toEqual({ steps: 1, reason: 'rate-limited' });
  const asking = await untilItWaits(parts, ({ batch }) => batch.ask({ question: questionOf() }));
  expect([asking.reason, asked]).toEqual(['rate-limited', []]);
});

test('reading stays under a third of Kong’s limit for an hour', () => {
  const wanted = { kind: 'read', fileCalls: 0, rate: 300 };
  const past = Array.from({ length: 3333 }, (_, index) => ({ ...wanted, ageMs: index * 1000 }));
  expect(budgetWaits(wanted, past.slice(0, -1), null)['gateway-limit']).toBe(0);
  expect(budgetWaits(wanted, past, null)['gateway-limit']).toBe(268_000);
});

test.each([
  [{ 'ratelimit-policy': '100;w=900', 'ratelimit-limit': '1000' }, [100, 900_000]],
  [{ 'ratelimit-policy': '"files"; q=60; w=60' }, [60, 60_000]],
  [{ 'ratelimit-policy': '2400;w=86400' }, [100, 3_600_000]],
  [{ 'ratelimit-limit': '100' }, [100, 900_000]],
  [{ 'ratelimit-limit': '1000', 'x-ratelimit-limit-minute': '1000' }, []],
  [{ 'ratelimit-limit': 'many' }, []],
  [{}, []],
])('the files route’s limit in %j', (headers, expected) => {
  expect(Object.values(filesLimitIn(headers) ?? {})).toEqual(expected);
});
