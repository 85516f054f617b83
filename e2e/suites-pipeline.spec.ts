import { openSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { answerWith } from './fixtures/backend-reply';
import { runCommand, startCommand } from './fixtures/command-line';
import { backend, junitOutcomes, writeSheet } from './fixtures/suites';
import { expect, test } from './fixtures/test';

test.skip(process.platform !== 'linux', 'These use process groups and /dev/full.');

for (const signal of ['SIGINT', 'SIGTERM']) {
  test(`after ${signal} to its group, a run with repeats is reported as stopped`, async ({
    scratch,
    serve,
  }) => {
    const server = backend((_question, _response, count) => {
      if (count < 3) return false;
      // As a terminal or a pipeline sends it, and then the launcher once more.
      process.kill(-child.pid, signal);
      return child.kill(signal);
    });
    const home = scratch();
    const junit = join(home, 'junit.xml');
    const target = ['--url', await serve(server.handler), '--junit', junit];
    const command = ['check', writeSheet(home, ['A?', 'B?']), '--repeat', '2', '--min-pass', '0'];
    const { child, result } = startCommand(home, [...command, ...target], {}, { detached: true });
    expect((await result).code).toBe(1);
    expect(junitOutcomes(readFileSync(junit, 'utf8'))).toEqual(['error', 'error']);
  });
}

test('a bad place for the report is refused before any question', async ({ scratch, serve }) => {
  const server = backend();
  const home = scratch();
  const sheet = writeSheet(home, ['A?']);
  symlinkSync(sheet, join(home, 'link.xml'));
  const command = ['check', sheet, '--url', await serve(server.handler), '--junit'];
  for (const [path, cause] of [
    [join(home, 'missing', 'junit.xml'), 'does not exist'],
    [join(home, 'link.xml'), 'would overwrite'],
  ]) {
    const refused = { code: 2, stderr: expect.stringContaining(cause) };
    expect(await runCommand(home, [...command, path])).toMatchObject(refused);
  }
  expect([server.questions(), readFileSync(sheet, 'utf8')]).toEqual([[], 'A?']);
});

test('lost output exits 2, and a closed standard error stops nothing', async ({
  scratch,
  serve,
}) => {
  const home = scratch();
  const command = [
    'check',
    writeSheet(home, ['A?', 'B?']),
    '--url',
    await serve(backend().handler),
  ];
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  expect(await startCommand(home, command, {}, { stdio }).result).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('could not be written: the disk is full'),
  });

  const { child, result } = startCommand(home, command);
  child.stderr.destroy();
  expect(await result).toMatchObject({ code: 0, stdout: expect.stringContaining('2 passed') });
});

test('a deployment that declines passes only without a gate', async ({ scratch, serve }) => {
  const refusal = 'I am sorry, but I cannot answer that based on the documents provided.';
  const { handler } = backend((question, response) => {
    if (question === 'B?')
      answerWith(response, refusal, { source_documents: [{ document_id: '1' }] });
    return question === 'B?';
  });
  const home = scratch();
  const command = [
    'check',
    writeSheet(home, ['A?', 'B?']),
    '--url',
    await serve(handler),
    '--json',
  ];
  const check = (...gate) => runCommand(home, [...command, ...gate]);
  expect((await check()).code).toBe(0);
  const gated = await check('--require-answer');
  expect([gated.code, gated.lines.map(({ causes }) => causes)]).toEqual([
    1,
    [[], ['got no answer']],
  ]);
  expect((await check('--require-answer', '--min-pass', '50%')).code).toBe(0);
});
