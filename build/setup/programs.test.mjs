import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startScript } from '../fixtures/scratch.mjs';
import { step } from './programs.mjs';

const handOver = (code) =>
  startScript(
    'programs.mjs',
    `process.exitCode = await subject.handOver([process.execPath, '-e', ${JSON.stringify(code)}]);`,
  );

test('the program gets standard input and output, and its exit code is kept', async () => {
  const launcher = handOver('process.stdin.pipe(process.stdout); process.exitCode = 2');
  launcher.stdin.end('a stream');
  const [output, [code]] = await Promise.all([launcher.stdout.toArray(), once(launcher, 'exit')]);
  expect([output.join(''), code]).toEqual(['a stream', 2]);
});

test.runIf(process.platform !== 'win32').each([
  ['handles', `process.on('SIGINT', () => process.exit(7));`, 7],
  ['dies of', '', 130],
])('a signal reaches a program that %s it', async (_, handler, expected) => {
  const launcher = handOver(`${handler} console.log('ready'); setInterval(() => {}, 1000)`);
  await once(launcher.stdout, 'data');
  launcher.kill('SIGINT');
  expect(await once(launcher, 'exit')).toEqual([expected, null]);
});

test('a step that fails shows what it printed', () => {
  const code = 'console.error("disk full"); process.exit(1)';
  expect(() => step([process.execPath, '-e', code])).toThrow('disk full');
});
