import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument, PDFName } from 'pdf-lib';
import { deflateSync } from 'node:zlib';
import { pdfFile, wordFile, workbookFile } from '../main/documents/fixtures/files';
import { repository } from '../main/documents/fixtures/repository';
import { expectAccessible } from './fixtures/accessibility';
import { runCommand } from './fixtures/command-line';
import { answerOpenDialog } from './fixtures/dialogs';
import { pressByKeyboard, tabTo } from './fixtures/keyboard';
import { button } from './fixtures/locators';
import { presetDeployment } from './fixtures/preset-deployment';
import { expect, showScreen, test } from './fixtures/test';

const fees = (fee) =>
  workbookFile({
    Identity: [
      ['Service', 'Fee'],
      ['Passport', 4500],
      ['Card renewal', fee],
    ],
  });

const someFiles = async () => [
  { id: 'old', name: 'Fees 2026.xlsx', content: fees(300) },
  {
    id: 'new',
    name: 'Fees 2027.xlsx',
    content: fees(1350),
    status: 'Ingestion Error',
    log: [{ level: 'ERROR', stage: 'Embedding', message: 'The connection was refused.' }],
  },
  {
    id: 'guide',
    name: 'Citizen’s guide.pdf',
    content: await pdfFile([[[50, 200, 'Bring two photographs.']]]),
  },
  {
    id: 'offices',
    name: 'Offices.docx',
    content: await wordFile(['# Offices', 'Open from 8:30.']),
  },
  { id: 'scan', name: 'Gazette.pdf', content: await pdfFile([[]]) },
];

/** A page whose content is deflated twice, and unpacks to 1.5 GiB. */
async function expandingPdf() {
  const piece = deflateSync(Buffer.alloc(2 ** 24, ' '), { finishFlush: 3 });
  const pieces = Array.from({ length: 95 }, () => piece.subarray(2));
  const pdf = await PDFDocument.create();
  const Filter = ['FlateDecode', 'FlateDecode'];
  const stream = pdf.context.stream(deflateSync(Buffer.concat([piece, ...pieces])), { Filter });
  pdf.addPage().node.set(PDFName.of('Contents'), pdf.context.register(stream));
  return pdf.save();
}

test('the screen shows what needs attention, and opens a document at a passage', async ({
  launch,
  scratch,
  serve,
}) => {
  const address = await serve(repository(await someFiles()).handle);
  const app = await launch({ dataFolder: presetDeployment(scratch(), address) });
  const { page } = app;
  await showScreen(page, 'Documents');
  await expect(page.getByText('4 of 5 can be searched')).toBeVisible();
  await expect(
    page.getByRole('region', { name: 'Needs attention' }).getByRole('rowheader'),
  ).toHaveText([
    /Fees 2027.*ingestion failed/,
    /Gazette.*probably a scan/,
    /Fees 2026.*another edition/,
  ]);
  await expectAccessible(page);
  await pressByKeyboard(button(page, 'Fees 2027.xlsx'));
  await expect(page.getByRole('dialog')).toContainText('The connection was refused.');
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Fees 2027.xlsx')).toBeFocused();

  await tabTo(page.getByRole('searchbox'), 'Shift+Tab');
  await page.keyboard.type('renewing 1,350');
  const hit = page.getByRole('list', { name: 'Passages' }).getByRole('listitem');
  await expect(hit).toContainText('Sheet Identity, row 3');
  await expect(hit.locator('mark')).toHaveText(['renewal', '1350']);
  await expectAccessible(page, '.documents');
  await pressByKeyboard(hit.getByRole('button'));
  await expect(page.getByRole('dialog').locator('[aria-current]')).toContainText(
    'Card renewal · Fee: 1350',
  );
  await expectAccessible(page);
  await tabTo(page.getByRole('tabpanel', { name: 'Text' }));
  await page.keyboard.press('Escape');
  await expect(hit.getByRole('button')).toBeFocused();

  const folder = scratch();
  writeFileSync(join(folder, 'Local.txt'), 'A renewal costs 1350 here.');
  await answerOpenDialog(app, folder);
  await button(page, 'More about the index').click();
  await page.getByRole('menuitem', { name: 'Use a folder of documents…' }).click();
  await expect(page.getByText('1 of 1 can be searched')).toBeVisible();
  await page.getByRole('searchbox').fill('1350');
  await expect(hit).toContainText('Local.txt');
});

test('reading can be stopped, resumed and cleared', async ({ launch, scratch, serve }) => {
  const held = '/api/files/offices/download';
  const replies = { [held]: new Promise(() => {}) };
  const server = repository(await someFiles(), replies);
  const address = await serve(server.handle);
  const { page } = await launch({ dataFolder: presetDeployment(scratch(), address) });
  await showScreen(page, 'Documents');
  await expect(page.getByText('4 of 5 read')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(page.getByText('3 of 5 can be searched')).toBeVisible();

  delete replies[held];
  const before = server.fetched().length;
  await button(page, 'Resume').click();
  await expect(page.getByText('4 of 5 can be searched')).toBeVisible();
  expect(server.fetched().slice(before)).toEqual([held]);

  await button(page, 'More about the index').click();
  await page.getByRole('menuitem', { name: 'Clear the index…' }).click();
  await button(page, 'Clear').click();
  await expect(page.getByText('The documents have not been listed yet.')).toBeVisible();
  await button(page, 'Update').click();
  await expect(page.getByText('4 of 5 can be searched')).toBeVisible();
});

test('the command lists and searches, and fetches each file once', async ({ scratch, serve }) => {
  const server = repository(await someFiles());
  const [home, command] = [scratch(), ['documents', '--url', await serve(server.handle), '--json']];
  const { lines } = await runCommand(home, command);
  expect(lines).toHaveLength(5);
  expect(lines[1]).toMatchObject({
    id: 'new',
    name: 'Fees 2027.xlsx',
    status: 'Ingestion Error',
    labels: ['Identity'],
  });
  const found = await runCommand(home, [...command, '--search', 'photograph']);
  expect(found.lines).toMatchObject([{ id: 'guide', page: 1, text: 'Bring two photographs.' }]);
  expect(found.stderr).toContain('not searched: Gazette.pdf');
  expect(server.fetched()).toHaveLength(5);
});

test(
  'a file that expands without end is unread, and the rest are read',
  { tag: '@soak' },
  async ({ scratch }) => {
    const folder = scratch();
    writeFileSync(join(folder, 'a.pdf'), await expandingPdf());
    writeFileSync(join(folder, 'b.txt'), 'Text.');
    const { code, lines } = await runCommand(scratch(), [
      'documents',
      '--documents',
      folder,
      '--json',
    ]);
    expect(lines).toMatchObject([
      { unread: expect.stringContaining('more memory') },
      { unread: null, passages: 1 },
    ]);
    expect(code).toBe(0);
  },
);
