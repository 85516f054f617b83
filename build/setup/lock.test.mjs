import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder, startScript } from '../fixtures/scratch.mjs';
import { prepareOnce } from './lock.mjs';

test('of several processes that start together, one does the work and all wait for it', async () => {
  const cwd = scratchFolder();
  const code = `
    import { appendFileSync, existsSync } from 'node:fs';
    import { setTimeout } from 'node:timers/promises';
    await subject.prepareOnce('folder', () => existsSync('ready'), async () => {
      appendFileSync('log', 'work ');
      await setTimeout(500);
      appendFileSync('ready', '');
    });
    appendFileSync('log', existsSync('ready') + ' ');`;
  await Promise.all([1, 2, 3, 4].map(() => once(startScript('lock.mjs', code, { cwd }), 'exit')));
  expect(readFileSync(join(cwd, 'log'), 'utf8')).toBe('work true true true true ');
});

test('a process that was killed while preparing does not hold up the next', async () => {
  scratchFolder();
  const code = `await subject.prepareOnce('folder', () => false, () => new Promise(() => {
    console.log('holding');
    setInterval(() => {}, 1000);
  }));`;
  const holder = startScript('lock.mjs', code);
  await once(holder.stdout, 'data');
  holder.kill('SIGKILL');
  await once(holder, 'exit');

  const prepare = vi.fn();
  await prepareOnce('folder', () => false, prepare);
  expect(prepare).toHaveBeenCalledOnce();
});
