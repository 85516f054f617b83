import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { streamCases } from '../main/protocol/fixtures/recordings';
import { runCommand, startCommand } from './fixtures/command-line';
import { bytesLiteral, chunk, done, expect, metadata, test } from './fixtures/scripted';

test('ask uses the demo when no target is named, and sessions lists it', async ({ scratch }) => {
  const dataFolder = join(scratch(), 'new');
  const asked = await runCommand(dataFolder, ['ask', 'Where do I pay land tax?', '--json']);
  expect(asked).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('built-in demo'),
    lines: [{ deployment: 'Demo', outcome: 'complete', dialect: 'backend', findings: [] }],
  });
  expect(asked.lines[0].timing.firstTextMs).toBeGreaterThan(0);
  expect(statSync(dataFolder).mode & 0o077).toBe(0);

  const found = await runCommand(dataFolder, ['sessions', '--search', 'LAND', '--json']);
  expect(found.lines).toMatchObject([{ id: asked.lines[0].session, outcome: 'complete' }]);
  const none = await runCommand(dataFolder, ['sessions', '--search', 'pension', '--json']);
  expect(none).toMatchObject({ code: 0, stdout: '' });
});

test('ask streams to a terminal as plain text, on the route that --url names', async ({
  scratch,
  chat,
}) => {
  const words = ['ask', 'Fee?', '--url', `${chat.origin}/v1/chatqna`, '--language', 'fr'];
  const { child, result } = startCommand(scratch(), words, { GENIE_CONSOLE_TOKEN: 'pasted' });
  const reply = await chat.nextReply();
  expect(reply.request.headers.authorization).toBe('Bearer pasted');
  expect(reply.body.context.language).toBe('FR');

  reply.send(bytesLiteral('Très \u001b[2Jpeu.'));
  await once(child.stdout, 'readable');
  reply.send(metadata(), '[DONE]');
  const { code, stdout } = await result;
  expect(code).toBe(0);
  expect(stdout).toContain('Très \uFFFD[2Jpeu.');
  expect(stdout).toContain('1. Identity card guide.pdf  0.91');
});

test('Ctrl+C ends ask with what had arrived', async ({ scratch, chat }) => {
  const dataFolder = scratch();
  const { child, result } = startCommand(dataFolder, ['ask', 'Fee?', '--url', chat.origin]);
  const printed = once(child.stdout, 'readable');
  (await chat.nextReply()).send(chunk('Half an ans'));
  await printed;
  child.kill('SIGINT');
  expect(await result).toMatchObject({ code: 1, stdout: expect.stringContaining('Half an ans') });
  const { lines } = await runCommand(dataFolder, ['sessions', '--search', 'half', '--json']);
  expect(lines).toMatchObject([{ outcome: 'cancelled' }]);
});

test('a turn that the command line records shows in the open window', async ({ launch, chat }) => {
  const { page, dataFolder } = await launch({ dataFolder: chat.dataFolder() });
  const { result } = startCommand(dataFolder, ['ask', 'Shared?', '--deployment', 'scripted']);
  const reply = await chat.nextReply();
  reply.send(chunk('Yes.'));
  await page.reload();
  const session = page.getByRole('region', { name: 'Sessions' }).getByRole('listitem');
  await expect(session).toHaveText(/Shared\?.*Answering/);

  reply.send(metadata(), done);
  expect((await result).code).toBe(0);
  await page.reload();
  await expect(session).toHaveText(/Shared\?.*Complete/);
});

test('inspect reads every stream case from its file', async ({ scratch }) => {
  const cases = streamCases().filter(({ status }) => status === 200);
  const words = ['inspect', '--json', ...cases.map(({ path }) => path)];
  const { code, lines } = await runCommand(scratch(), words);
  expect(code).toBe(1);
  expect(lines).toMatchObject(
    cases.map(({ path, expect: { findings: _findings, ...expected } }) => ({
      file: path,
      timing: null,
      ...expected,
    })),
  );
});

for (const [words, message] of [
  [['ask'], 'missing required argument'],
  [['ask', ' '], 'The question is empty'],
  [['ask', 'Fee?', '--language', 'french fries'], 'A language is a code'],
  [['ask', 'Fee?', '--url', 'file:///etc/hosts'], 'http'],
  [['ask', 'Fee?', '--deployment', 'Nowhere'], 'There is no deployment "Nowhere"'],
  [['inspect', 'no-such-file.sse'], 'no-such-file.sse'],
  [['frobnicate'], 'unknown command'],
]) {
  test(`"${words.join(' ')}" is wrong usage`, async ({ scratch }) => {
    expect(await runCommand(scratch(), [...words, '--json'])).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
}
