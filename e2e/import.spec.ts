import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeBundle } from '../main/sessions/bundle/write-bundle';
import { copiedCommands, copiedQuestion, probe } from '../main/importing/fixtures/curl-commands';
import {
  answerText,
  chatBody,
  chromeEntry,
  chromeMessages,
  harOf,
  otherEntries,
  safariEntry,
  secret,
  stream,
} from '../main/importing/fixtures/har';
import { savedForms, sessionsOf } from '../main/importing/fixtures/importing';
import { chunk, done, metadata, source, sse } from '../main/protocol/fixtures/recordings';
import { expectAccessible } from './fixtures/accessibility';
import { runCommand } from './fixtures/command-line';
import { answerOpenDialog } from './fixtures/dialogs';
import { turn } from './fixtures/locators';
import { addDeployment, answerOf, expect, readVerdict, showScreen, test } from './fixtures/test';

const notices = (page) => page.getByRole('region', { name: 'Notices' });

function saveIn(folder, files) {
  return Object.entries(files).map(([name, content]) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  });
}

async function choose(app, ...paths) {
  await answerOpenDialog(app, ...paths);
  await app.page.getByRole('button', { name: 'Import', exact: true }).click();
}

/** Drags files in as the desktop does, so that they have their paths. */
async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const drag = (type) =>
    session.send('Input.dispatchDragEvent', {
      type,
      x: 600,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await drag('dragEnter');
  await drag('dragOver');
  await expect(page.getByText('Drop to import')).toBeVisible();
  await drag('drop');
  await expect(page.getByText('Drop to import')).toBeHidden();
}

async function paste(app, text) {
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);
  await app.page.keyboard.press('ControlOrMeta+V');
}

const conversation = (origin = 'https://genie.example') => {
  const url = `${origin}/api/queries/stream?access_token=${secret}`;
  return harOf([
    ...otherEntries(),
    { ...chromeEntry({ url, body: chatBody('Renewal?') }), _eventSourceMessages: chromeMessages() },
    chromeEntry({
      url,
      secondsLater: 30,
      body: chatBody('Renewal?', answerText, 'And the fee?'),
      response: { content: { size: 220 } },
    }),
  ]);
};

test('files come in by dialog and by drop, once each, and leave no credential', async ({
  app,
  page,
  scratch,
}) => {
  const [har, raw, bundle, other] = saveIn(scratch(), {
    'ticket.har': conversation(),
    'stream.txt': savedForms['by PowerShell'](sse(chunk('Saved on Windows.')) + sse(done)),
    'case.genie.json': writeBundle(
      (await sessionsOf(harOf([safariEntry()]))).map(({ session }) => session),
    ),
    'scan.pdf': '%PDF-1.7\n',
  });

  await choose(app, other, har);
  await expect(notices(page)).toContainText('Imported 2 turns in 1 session.');
  await expect(notices(page)).toContainText('scan.pdf seems to be a document (PDF).');
  expect(await readVerdict(turn(page))).toMatchObject({ outcome: 'complete', findings: [] });
  await expect(turn(page)).toContainText('First text 0.50 s');
  await expect(turn(page, 2)).toContainText('The browser did not save the body of this reply');
  await expectAccessible(page);

  await showScreen(page, 'Settings');
  await expect(page.getByRole('table', { name: 'What is stored' })).toBeVisible();
  await drop(page, raw);
  await expect(answerOf(page)).toHaveText('Saved on Windows.');
  await expect(turn(page)).toContainText('No times recorded');

  await drop(page, bundle);
  await expect(answerOf(page)).toContainText('Pay 5 €.');
  await drop(page, har, bundle);
  await expect(notices(page)).toContainText('2 sessions were already here.');

  // The page can hand over a file that it was given, but cannot name one.
  expect(await page.evaluate(() => 'import.path' in window.genie.calls)).toBe(false);
  expect(
    await page.evaluate((path) => window.genie.importFile(new File([], path)), har),
  ).toBeNull();
  await expect(page.evaluate((path) => window.genie.importFile(path), har)).rejects.toThrow();

  const { lines } = await runCommand(app.dataFolder, ['sessions', '--json']);
  expect(lines).toHaveLength(3);
  // Requests and heads are stored as plain JSON, so the search would find them.
  const database = readdirSync(app.dataFolder)
    .filter((name) => name.startsWith('sessions.db'))
    .map((name) => readFileSync(join(app.dataFolder, name), 'latin1'))
    .join();
  expect(database).toContain('genie.example/callback');
  expect(database).not.toContain(secret);
});

test('a pasted command fills the form and sends nothing; a pasted stream is imported', async ({
  app,
  page,
  serve,
}) => {
  const posts = [];
  const address = await serve((request, response) => {
    if (request.method === 'POST') posts.push(request.url);
    response.writeHead(404).end();
  });
  await addDeployment(page, {
    address,
    name: 'Tunnel',
    route: 'direct',
    signIn: null,
    anyway: true,
  });
  const box = page.getByRole('textbox', { name: 'Question', exact: true });

  await box.focus();
  await paste(app, 'Is curl allowed?');
  await expect(box).toHaveValue('Is curl allowed?');
  await paste(app, copiedCommands['Chrome for cmd'].replace('https://genie.example', address));
  await expect(box).toHaveValue(copiedQuestion);
  await expect(page.getByRole('combobox', { name: 'Language' })).toHaveValue('FR');
  await expect(notices(page)).toContainText('Nothing was sent.');

  await box.fill(probe);
  await box.press('Enter');
  await expect(box).toHaveValue('Where do I pay land tax?');

  await paste(app, stream);
  await expect(answerOf(page)).toContainText('Pay 5 €.');

  // A file with no path, as from a mail program; its request went to a deployment known here.
  await page.evaluate((har) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([har], 'attachment.har'));
    document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, conversation(address));
  await expect(turn(page, 2)).toContainText('Tunnel, ');
  expect(posts).toEqual([]);
});

test('nothing in an import runs or is fetched', async ({ app, page, scratch, serve }) => {
  const fetched = [];
  const origin = await serve((request, response) => {
    fetched.push(request.url);
    response.end();
  });
  const folder = scratch();
  const run = 'document.title="ran"';
  const markup = `<script>${run}</script><img src="${origin}/tag.png" onerror='${run}'><iframe src="${origin}/frame"></iframe>`;
  const answer = `${markup}\n\n![picture](${origin}/image.png) [script](javascript:${run}) [local](file://${folder}) The end.`;
  const sources = [`javascript:${run}`, `file://${folder}`].map((url, index) => ({
    ...source(`f-${index}`, markup),
    url,
  }));
  const reply = [chunk(answer), metadata({ source_documents: sources }), done].map(sse).join('');
  const har = harOf([
    chromeEntry({ url: `${origin}/api/queries/stream`, body: chatBody(markup), reply }),
  ]);
  const [{ session }] = await sessionsOf(har);
  const paths = saveIn(folder, {
    'page.har': har,
    'page.sse': reply,
    'page.json': writeBundle([{ ...session, title: markup, notes: markup, tags: ['<b>'] }]),
  });
  await app.electron.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = shell.openPath = async (target) => void globalThis.opened.push(target);
  });
  const title = await page.title();

  for (const path of paths) {
    await choose(app, path);
    await expect(notices(page)).toContainText('Imported 1 turn');
    await expect(answerOf(page)).toContainText(`<script>${run}</script>`);
    await answerOf(page)
      .getByText(/^local$|\blocal\b/)
      .last()
      .click();
    for (const name of ['Frames', 'Request', 'Envelope'])
      await page.getByRole('tab', { name }).click();
    for (const chip of await page
      .getByRole('list', { name: 'Sources' })
      .getByRole('listitem')
      .all())
      await chip.click();
    await expect(
      page.locator('#root :is(script, img, iframe, [href^="javascript:"], [href^="file:"])'),
    ).toHaveCount(0);
    for (const dismiss of (
      await notices(page).getByRole('button', { name: 'Dismiss' }).all()
    ).reverse()) {
      await dismiss.dispatchEvent('click');
    }
  }
  expect(await page.title()).toBe(title);
  expect(await app.electron.evaluate(() => globalThis.opened)).toEqual([]);
  expect(fetched).toEqual([]);
});

test('inspect reads each kind of file, and goes on after one that it cannot read', async ({
  scratch,
}) => {
  const home = scratch();
  const [har, raw, bundle, command, other] = saveIn(scratch(), {
    'ticket.har': conversation(),
    'stream.txt': savedForms['by PowerShell'](`HTTP/2 200\n\n${stream}`),
    'case.json': writeBundle((await sessionsOf(stream)).map(({ session }) => session)),
    'probe.sh': probe,
    'page.html': '<html></html>',
  });
  const good = await runCommand(home, ['inspect', '--json', raw, bundle]);
  expect(good.code).toBe(0);
  expect(good.lines).toMatchObject(
    [raw, bundle].map((file) => ({ file, answer: answerText, timing: null })),
  );

  const mixed = await runCommand(home, ['inspect', '--json', other, command, har]);
  expect(mixed.code).toBe(2);
  expect(mixed.stderr).toContain('page.html seems to be a web page.');
  expect(mixed.stderr).toContain('a question but no reply');
  expect(mixed.lines).toMatchObject([
    { file: har, question: 'Renewal?', outcome: 'complete', timing: { firstTextMs: 500 } },
    { file: har, question: 'And the fee?', outcome: 'failed', problem: { code: 'body-not-saved' } },
  ]);

  const forPeople = await runCommand(home, ['inspect', har]);
  expect(forPeople.code).toBe(1);
  expect(forPeople.stdout).toContain(`${har}, turn 2 of 2\nQuestion: And the fee?`);
  expect(readdirSync(home)).not.toContain('sessions.db');
});
