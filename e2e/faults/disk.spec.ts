import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from '../fixtures/command-line';
import { chunk, done, expect, metadata, readVerdict, send, test } from '../fixtures/scripted';

async function expectAnswer(page, chat, answer) {
  const turn = await send(page, 'Anything?');
  (await chat.nextReply()).send(chunk(answer), metadata(), done);
  expect(await readVerdict(turn)).toMatchObject({
    outcome: 'complete',
    answer: expect.stringContaining(answer),
  });
}

test('a disk that takes no more is told of, and answers still show', async ({ launch, chat }) => {
  const { page, dataFolder, process: child } = await launch({ dataFolder: chat.dataFolder() });
  await expectAnswer(page, chat, 'Saved.');
  // The kernel now refuses to let the write-ahead log grow, as a full disk does.
  const limitFiles = (bytes) =>
    execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
  limitFiles(statSync(join(dataFolder, 'sessions.db-wal')).size);

  await expectAnswer(page, chat, 'Only shown.');
  await expect(page.getByRole('alert')).toContainText('shown but not saved');
  await page.reload();
  await expect(page.getByRole('article')).toContainText(['Saved.', 'Only shown.']);

  limitFiles('unlimited');
  await expectAnswer(page, chat, 'Saved again.');
  await page.getByRole('searchbox', { name: 'Search sessions' }).fill('again');
  await expect(page.getByRole('region', { name: 'Sessions' }).getByRole('listitem')).toHaveCount(1);
});

// Offsets into SQLite's header. Permissions would not stop a test that runs as root.
const writeVersion = 18;
const lastByteOfUserVersion = 63;

for (const [name, offset, message] of [
  ['read-only', writeVersion, 'cannot be written to'],
  ['newer', lastByteOfUserVersion, 'from a newer version'],
  ['damaged', 0, 'damaged'],
]) {
  test(`a ${name} store is told of and left alone, and answers still show`, async ({
    launch,
    chat,
  }) => {
    const dataFolder = chat.dataFolder();
    const saving = runCommand(dataFolder, [
      'ask',
      'Anything?',
      '--deployment',
      'scripted',
      '--json',
    ]);
    (await chat.nextReply()).send(chunk('Saved.'), metadata(), done);
    expect((await saving).lines).toMatchObject([{ outcome: 'complete', answer: 'Saved.' }]);
    const path = join(dataFolder, 'sessions.db');
    const spoiled = readFileSync(path).fill(99, offset, offset + 1);
    writeFileSync(path, spoiled);

    const app = await launch({ dataFolder });
    await expectAnswer(app.page, chat, 'Only shown.');
    await expect(app.page.getByRole('alert').first()).toContainText(message);
    await app.close();
    expect(readFileSync(path).equals(spoiled)).toBe(true);
  });
}

test('commands say that a turn was not saved, and not that a session is missing', async ({
  chat,
}) => {
  const dataFolder = chat.dataFolder();
  writeFileSync(join(dataFolder, 'sessions.db'), 'no database '.repeat(999));
  const asking = runCommand(dataFolder, ['ask', 'Anything?', '--deployment', 'Scripted', '--json']);
  (await chat.nextReply()).send(chunk('Only shown.'), metadata(), done);
  const { lines, stderr } = await asking;
  expect(lines).toMatchObject([{ answer: 'Only shown.', saved: false }]);
  expect(stderr).toContain('This turn was not saved.');

  const exported = await runCommand(dataFolder, [
    'export',
    'an-id',
    '--out',
    join(dataFolder, 'out.json'),
  ]);
  expect(exported).toMatchObject({ code: 2, stderr: expect.stringContaining('cannot be opened') });
});
