import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { refuse } from '#contract/problem';
import { Jobs } from './jobs';

const untilStopped = async ({ signal }) => {
  if (!signal.aborted) await once(signal, 'abort');
  signal.throwIfAborted();
};

test('a job reports its progress, and is forgotten when it ends', async () => {
  const jobs = new Jobs();
  const seen = [];
  jobs.changed.add((key) => seen.push(jobs.status(key)?.progress));
  expect(await jobs.run('a', 0, async ({ report }) => report(1))).toBeNull();
  expect(seen).toEqual([0, 1, undefined]);
});

test('a second start joins the job that is running', async () => {
  const jobs = new Jobs();
  const work = vi.fn(async () => {});
  await Promise.all([jobs.run('a', 0, work), jobs.run('a', 0, work)]);
  expect(work).toHaveBeenCalledOnce();
});

test('a failure pauses a job, and it resumes from its progress', async () => {
  const jobs = new Jobs();
  const starts = [];
  const problem = await jobs.run('a', 0, async ({ progress, report }) => {
    starts.push(progress);
    report(progress + 5);
    if (progress === 0) refuse('outage', 'It is down.', 'Wait.');
  });
  expect(problem.code).toBe('outage');
  expect(jobs.list()).toEqual([{ key: 'a', progress: 5, problem }]);
  expect(await jobs.resume('a')).toBeNull();
  expect(starts).toEqual([0, 5]);
  expect(jobs.list()).toEqual([]);
});

test('stopping is no failure, and also dismisses a paused job', async () => {
  const jobs = new Jobs();
  const running = jobs.run('running', 0, untilStopped);
  await jobs.run('paused', 0, () => Promise.reject(new Error('No.')));
  await jobs.stopAll();
  expect(await running).toBeNull();
  expect(jobs.list()).toEqual([]);
  expect(await jobs.stop('running')).toBe(false);
});

test('a start straight after a stop waits for the old work, and then runs', async () => {
  const jobs = new Jobs();
  const order = [];
  void jobs.run('a', 0, (controls) => untilStopped(controls).finally(() => order.push('old')));
  void jobs.stop('a');
  await jobs.run('a', 0, async () => order.push('new'));
  expect(order).toEqual(['old', 'new']);
});
