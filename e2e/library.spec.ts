import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { undoDeleteMs } from '../preload/contract/session';
import { skipWaitsOf } from './fixtures/clock';
import {
  answerOf,
  chunk,
  done,
  expect,
  finished,
  metadata,
  newSession,
  send,
  test,
} from './fixtures/scripted';

test('sessions outlive a restart, and are found, annotated and erased', async ({
  launch,
  chat,
}) => {
  const dataFolder = chat.dataFolder();
  const first = await launch({ dataFolder });
  for (const [question, ...frames] of [
    ['Où déposer mon dossier ?', chunk('Au guichet zqxjv.'), metadata(), done],
    ['如何换领身份证？', chunk('请到户籍窗口。'), metadata(), done],
    ['Is the office open?', { type: 'error', message: 'Model unavailable' }],
  ]) {
    await newSession(first.page);
    const turn = await send(first.page, question);
    (await chat.nextReply()).send(...frames);
    await finished(turn);
  }
  await first.close();

  const app = await launch({ dataFolder });
  const { page } = app;
  const library = page.getByRole('region', { name: 'Sessions' });
  const sessions = library.getByRole('listitem');
  const search = library.getByRole('searchbox', { name: 'Search sessions' });
  await expect(sessions).toHaveText([/office open.*Failed/, /如何/, /Où déposer/]);

  await test.step('search and filters', async () => {
    await search.fill('户籍');
    await expect(sessions).toHaveText([/如何/]);
    await search.fill('"NEAR(');
    await expect(library).toContainText('Nothing matches');
    await search.clear();
    await library.getByRole('button', { name: 'Filters' }).click();
    await page.getByRole('combobox', { name: 'Outcome' }).selectOption('failed');
    await expect(sessions).toHaveText([/office open/]);
    await page.getByRole('button', { name: 'Clear filters' }).click();
    await page.keyboard.press('Escape');
  });

  await test.step('the palette finds a session by keyboard', async () => {
    await page.keyboard.press('ControlOrMeta+K');
    await page.getByRole('combobox', { name: /Search sessions/ }).fill('DEPOSER');
    await expect(page.getByRole('dialog').getByRole('option')).toHaveText([/Où déposer/]);
    await page.keyboard.press('Enter');
    await expect(answerOf(page)).toContainText('Au guichet');
  });

  await test.step('details', async () => {
    await page.getByRole('button', { name: 'Edit details' }).click();
    await page.getByRole('textbox', { name: 'Ticket' }).fill('SUP-4411');
    await page.getByRole('checkbox', { name: /^Pin/ }).check();
    await page.getByRole('textbox', { name: 'Tags' }).fill('x'.repeat(51));
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('dialog')).toContainText('A tag can have at most 50 characters.');
    await page.getByRole('textbox', { name: 'Tags' }).fill('urgent');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(sessions.first()).toContainText('SUP-4411');
  });

  await test.step('delete, undo, and delete for good', async () => {
    const filesWith = (text) =>
      readdirSync(dataFolder, { withFileTypes: true })
        .filter((file) => file.isFile() && readFileSync(join(dataFolder, file.name)).includes(text))
        .map(({ name }) => name);
    await sessions.first().getByRole('button').press('Delete');
    await expect(sessions).toHaveCount(2);
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(sessions).toHaveCount(3);
    await sessions.first().getByRole('button').press('Delete');
    await expect(sessions).toHaveCount(2);
    await expect(sessions.first().getByRole('button')).toBeFocused();
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(sessions).toHaveCount(3);
    expect(filesWith('zqxjv')).not.toEqual([]);

    await skipWaitsOf(app, undoDeleteMs);
    await sessions.first().getByRole('button').press('Delete');
    await expect.poll(() => filesWith('zqxjv')).toEqual([]);
    expect(filesWith('SUP-4411')).toEqual([]);
  });
});
