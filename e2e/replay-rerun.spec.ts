import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { source } from '../main/protocol/fixtures/recordings';
import { button } from './fixtures/locators';
import { resize } from './fixtures/window';
import { answerOpenDialog } from './fixtures/dialogs';
import {
  addDeployment,
  answerOf,
  chunk,
  done,
  expect,
  finished,
  metadata,
  readComparison,
  send,
  showScreen,
  sideOf,
  sse,
  test,
} from './fixtures/scripted';

const progress = (page) => page.getByRole('status', { name: 'Re-run progress' });
const citing = (...names) =>
  metadata({ source_documents: names.map((name) => source(name, name)) });

async function answer(chat, text, envelope = metadata()) {
  const reply = await chat.nextReply();
  reply.send(chunk(text), envelope, done);
  return reply.body;
}

async function askAndAnswer(page, chat, question, text) {
  const turn = await send(page, question);
  const body = await answer(chat, text);
  await finished(turn);
  return body;
}

async function openDialog(page, menuItem) {
  await button(page, 'More ways to send it again').click();
  await page.getByRole('menuitem', { name: menuItem }).click();
  return page.getByRole('dialog', { name: 'Re-run' });
}

test('a whole session is sent again with its original history, and streams beside the original', async ({
  launch,
  chat,
}) => {
  const { page } = await launch({ dataFolder: chat.dataFolder() });
  const first = await askAndAnswer(page, chat, 'What is the fee?', 'It is 300.');
  const second = await askAndAnswer(page, chat, 'And for a child?', 'It is free.');

  const dialog = await openDialog(page, 'The whole session…');
  await expect(dialog).toContainText('at most 300 in 15 minutes. These need no waiting.');
  await dialog.getByLabel('Language').selectOption('FR');
  await button(dialog, 'Send 2 questions').click();

  const firstAgain = await chat.nextReply();
  firstAgain.send(chunk('It is '));
  await expect(answerOf(page)).toHaveText([/^It is 300/, /^It is\s*$/]);
  await expect(progress(page)).toContainText('0 of 2 answered by Scripted.');
  await page.reload();
  await expect(progress(page)).toContainText('0 of 2');
  firstAgain.send(chunk('250.'), metadata(), done);
  const secondAgain = await answer(chat, 'It is free.');
  await expect(progress(page)).toBeHidden();

  expect(secondAgain.messages).toEqual(second.messages);
  expect(secondAgain.context.language).toBe('FR');
  expect(new Set([first, firstAgain.body, secondAgain].map((body) => body.sessionId)).size).toBe(3);
  const { summary, added } = await readComparison(page);
  expect(summary).toMatch(
    /The requests differ in language\.\s+Language\s+A\s+English\s+B\s+French/,
  );
  expect(added).toEqual(['250']);

  await page.getByRole('combobox', { name: 'Turn' }).selectOption({ label: 'Turn 2 of 2' });
  await expect(answerOf(page)).toHaveText([/^It is free/, /^It is free/]);
  // The same words, though French was asked for.
  expect(await readComparison(page)).toMatchObject({
    summary: expect.stringContaining('Only B has 1 finding of note (wrong-language).'),
    added: [],
  });
});

test('two deployments are asked at once, with overrides where they count', async ({
  launch,
  chat,
}) => {
  const { page } = await launch({ dataFolder: chat.dataFolder() });
  await askAndAnswer(page, chat, 'What is the fee?', 'It is 300.');
  const staging = { name: 'Staging', route: 'direct', signIn: null, anyway: true } as const;
  await addDeployment(page, { ...staging, address: `${chat.origin}/staging` });
  await page.getByRole('button', { name: /^What is the fee/ }).click();

  const dialog = await openDialog(page, 'On two deployments at once…');
  await dialog.getByText('Overrides', { exact: true }).click();
  await dialog.getByLabel('top_n').fill('none');
  await expect(button(dialog, 'Send')).toBeDisabled();
  await dialog.getByLabel('top_n').fill('2');
  await button(dialog, 'Send').click();

  const replies = [await chat.nextReply(), await chat.nextReply()];
  const [backend, direct] = ['/api/queries/stream', '/staging/v1/chatqna'].map((path) =>
    replies.find(({ request }) => request.url === path),
  );
  expect([backend.body.top_n, direct.body.top_n]).toEqual([undefined, 2]);
  backend.send(chunk('Here 300.'));
  direct.send(chunk('There 250.'));
  await expect(answerOf(page)).toHaveText(['Here 300.', 'There 250.']);
  backend.send(metadata(), done);
  await button(sideOf(page, 'B'), 'Stop').click();
  expect((await readComparison(page)).summary).toMatch(
    /A is complete and B was stopped\. The requests differ in route and overrides\./,
  );
});

test('repeats show how stable the sources are, within the budget', async ({ launch, chat }) => {
  const { page } = await launch({ dataFolder: chat.dataFolder({ batchRate: 5 }) });
  await askAndAnswer(page, chat, 'What is the fee?', 'It is 300.');
  const dialog = await openDialog(page, 'Several times…');
  await dialog.getByLabel('Times').fill('51');
  await expect(dialog.getByRole('alert')).toHaveText('Give a whole number from 1 to 50.');
  await dialog.getByLabel('Times').fill('6');
  await expect(dialog).toContainText('These need about 15 minutes of waiting.');
  await button(dialog, 'Send 6 questions').click();

  await answer(chat, 'First.', citing('Guide', 'Fees'));
  await answer(chat, 'Second.', citing('Offices', 'Guide'));
  const stability = page.getByRole('region', { name: 'Stability B' });
  await expect(stability).toContainText('2 sources came and went over 2 runs.');
  await expect(stability.getByRole('row')).toHaveText(
    [
      /Run 1\s+Run 2/,
      /Guide\s+2 of 2\s+1\s+2/,
      /Fees\s+1 of 2\s+2\s+–/,
      /Offices\s+1 of 2\s+–\s+1/,
    ],
    { useInnerText: true },
  );
  await button(stability, 'Run 2').click();
  await expect(answerOf(sideOf(page, 'B'))).toContainText('Second.');

  await answer(chat, 'Third.', citing());
  await expect(progress(page)).toContainText('3 of 6');
  chat.answerOthersWith(503);
  await answer(chat, 'Fourth.', citing());
  await expect(progress(page)).toContainText(/4 of 6.*come without their sources/);
  await button(progress(page), 'Resume').click();
  await answer(chat, 'Fifth.', citing('Guide'));
  await expect(progress(page)).toContainText(/5 of 6.*budget allows the next question/);
  await button(progress(page), 'Stop the re-run').click();
  await expect(progress(page)).toBeHidden();
  await expect(stability.getByRole('row', { name: /^Guide/ })).toContainText('3 of 5');
});

test('a citizen’s question from elsewhere is sent only with consent', async ({
  launch,
  chat,
  scratch,
}) => {
  const app = await launch({ dataFolder: chat.dataFolder() });
  const { page } = app;
  const har = join(scratch(), 'complaint.har');
  const messages = [{ role: 'user', content: 'Where is my card?' }];
  const entry = {
    startedDateTime: '2026-12-18T14:02:00Z',
    request: {
      method: 'POST',
      url: 'https://genie.example/api/queries/stream',
      headers: [],
      postData: { mimeType: 'application/json', text: JSON.stringify({ messages }) },
    },
    response: {
      status: 200,
      headers: [{ name: 'content-type', value: 'text/event-stream' }],
      content: { text: [chunk('At the office.'), metadata(), done].map(sse).join('') },
    },
  };
  writeFileSync(har, JSON.stringify({ log: { version: '1.2', entries: [entry] } }));
  await answerOpenDialog(app, har);
  await button(page, 'Import').click();

  const consent = page.getByRole('dialog', { name: 'Send a citizen’s conversation to Scripted?' });
  await button(page, 'Re-run').click();
  await button(consent, 'Cancel').click();
  await button(page, 'Re-run').click();
  await button(consent, 'Send').click();
  expect((await answer(chat, 'In the post.')).messages).toEqual(messages);
  await expect(answerOf(page)).toHaveText([/^At the office/, /^In the post/]);
  await expect(page.getByRole('region', { name: 'Player' })).toContainText('A has no times');
  await page.getByRole('link', { name: 'Ask', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Sessions' }).getByRole('listitem')).toHaveCount(2);
});

test('a double click re-runs once, and short answers leave room for the tables', async ({
  launch,
  chat,
}) => {
  const app = await launch({ dataFolder: chat.dataFolder() });
  const { page } = app;
  await resize(app, 1024, 768);
  await askAndAnswer(page, chat, 'What is the fee?', 'Adults pay 300, children pay 150.');
  await button(page, 'Re-run').dblclick();
  await answer(chat, 'Adults pay 150, children pay 300.');

  expect((await readComparison(page)).summary).toContain('(300 → 150 and 150 → 300)');
  for (const table of await page.getByRole('table').all()) {
    await expect(table).toBeInViewport({ ratio: 1 });
  }
  await resize(app, 1440, 900);
  expect((await page.locator('.replay-pane').first().boundingBox()).height).toBeLessThan(300);
  await showScreen(page, 'Ask');
  await expect(page.locator('.session-item').first()).toContainText('Asked again · Scripted');
  await expect(page.getByRole('region', { name: 'Sessions' }).getByRole('listitem')).toHaveCount(2);
});
