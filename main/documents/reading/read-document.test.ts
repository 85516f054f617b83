import { CFB } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { pdfFile, wordFile, workbookFile } from '../fixtures/files';
import { passagesIn, read, textsIn } from '../fixtures/passages';

describe('a workbook', () => {
  const rowsOf = (rows, merges) => passagesIn('a.xlsx', workbookFile({ Identity: rows }, merges));

  test('keeps titles, merged headings and merged rows with each row', async () => {
    const rows = [
      ['Schedule of fees'],
      ['Updated:', '1 March 2026'],
      [],
      ['Service', 'Kind', 'Fee', null],
      [null, null, 'Adult', 'Child'],
      ['Cards'],
      ['Identity card', 'First\nissue', 100, 50],
      [null, 'Renewal', 300, 300],
    ];
    const passages = await rowsOf(rows, ['A1:D1', 'A4:A5', 'B4:B5', 'C4:D4', 'A7:A8']);
    expect(passages.at(-2).text).toContain('Kind: First issue');
    expect(passages.at(-1)).toEqual({
      kind: 'row',
      text: 'Service: Identity card · Kind: Renewal · Fee, Adult: 300 · Fee, Child: 300',
      place: { sheet: 'Identity', row: 8 },
      context: ['Identity', 'Schedule of fees', 'Cards'],
    });
  });

  test('shows numbers as the spreadsheet does, and spells dates out', async () => {
    const cell = (v, z) => ({ t: 'n', v, z });
    const row = [
      'Card',
      cell(1200.5, '"KES" #,##0.00'),
      cell(0.15, '0%'),
      cell(46_085, 'm/d/yy'),
      cell(0.6875, 'hh:mm'),
      254_712_345_678,
    ];
    const passages = await rowsOf([['Service', 'Fee', 'Tax', 'From', 'Closes', 'Phone'], row]);
    expect(passages.at(-1).text).toBe(
      'Service: Card · Fee: KES 1,200.50 · Tax: 15% · From: 4 March 2026 · Closes: 16:30 · Phone: 254712345678',
    );
  });

  test('gives a second table on the sheet its own title and headings', async () => {
    const rows = [
      ['Service', 2026, 2027],
      ['Card', 300, 350],
      [],
      ['Opening'],
      ['Office', 'Days', 'Rooms'],
      ['Central', 5, 12],
    ];
    const passages = await rowsOf(rows);
    expect(passages[1].text).toBe('Service: Card · 2026: 300 · 2027: 350');
    expect(passages.at(-1)).toMatchObject({
      text: 'Office: Central · Days: 5 · Rooms: 12',
      context: ['Identity', 'Opening'],
    });
  });

  test('reads a row of units as headings, and an empty first cell as the one above', async () => {
    const rows = [
      ['Service', 'Kind', 'Fee'],
      [null, null, '(KES)'],
      ['Card', 'New', 100],
      [null, 'Lost', 900],
    ];
    expect((await rowsOf(rows)).at(-1)).toMatchObject({
      text: 'Kind: Lost · Fee, (KES): 900',
      context: ['Identity', 'Card'],
    });
  });

  test('does not take the first row of a list for headings', async () => {
    const passages = await rowsOf([
      ['Birth certificate', 'Free'],
      ['Passport', 4500],
      ['Visa', 50],
    ]);
    expect(passages.map(({ text }) => text)).toEqual([
      'Birth certificate · Free',
      'Passport · 4500',
      'Visa · 50',
    ]);
  });
});

const table = [
  ['Service', 'Fee'],
  ['Renewal', '300'],
];

test.each([
  ['a.docx', wordFile(['# Identity cards', 'The fees are:', table])],
  ['a.md', '# Identity cards\n\nThe **fees** are:\n\n| Service | Fee |\n|-|-|\n| Renewal | 300 |'],
  [
    'a.HTML',
    '<script>x=9</script><h1>Identity cards</h1><p>The fees are:<table><tr><td>Service<td>Fee<tr><td>Renewal<td>300</table>',
  ],
  ['a.txt', '\ufeffIdentity cards\r\n\r\nThe fees are:\r\n\r\nService\tFee\r\nRenewal\t300\r\n'],
])('%s gives a row its heading, its lead and its column headings', async (name, content) => {
  expect((await passagesIn(name, content)).at(-1)).toEqual({
    kind: 'row',
    text: 'Service: Renewal · Fee: 300',
    place: { heading: 'Identity cards' },
    context: ['Identity cards', 'The fees are:'],
  });
});

test('a CSV file may name its separator, and mix its line ends', async () => {
  expect(await textsIn('a.csv', 'sep=;\r\nService;Fee\r\nCard;300\nVisa;50\r\n')).toEqual([
    'Service · Fee',
    'Service: Card · Fee: 300',
    'Service: Visa · Fee: 50',
  ]);
});

test('a web page keeps its links, and spreads cells that span', async () => {
  const page = `<p><a href="https://example.org/id">Apply</a> for 3&nbsp;500<sup>2</sup>.</p>
    <table><tr><th>Service<th>Kind<th>Fee<tr><td rowspan=2>Card<td>New<td>100<tr><td>Lost<td>900</table>`;
  const texts = await textsIn('a.html', page);
  expect(texts[0]).toBe('Apply (https://example.org/id) for 3 500 [2] .');
  expect(texts.at(-1)).toBe('Service: Card · Kind: Lost · Fee: 900');
});

test('each line of a price list is a passage, and a wrapped paragraph is one', async () => {
  const text =
    'Dog licence: 350\nIdentity card: 300\n\nBring the old card to the\noffice. The fee is 10.';
  expect(await textsIn('a.txt', text)).toEqual([
    'Dog licence: 350',
    'Identity card: 300',
    'Bring the old card to the office. The fee is 10.',
  ]);
});

test('a long paragraph is cut between sentences, and loses nothing', async () => {
  const text = 'The renewal costs KES 1,200 at any office. '.repeat(100).trim();
  const texts = await textsIn('a.txt', text);
  expect(texts.join(' ')).toBe(text);
  expect(texts.every((piece) => piece.length <= 900 && piece.endsWith('office.'))).toBe(true);
});

function lockedOfficeFile() {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, 'EncryptedPackage', Buffer.alloc(64));
  return CFB.write(container, { type: 'buffer' });
}

async function lockedPdf() {
  const key = `<${'ab'.repeat(32)}>`;
  const lock = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >> /ID [<01> <01>] /Root`;
  return Buffer.from((await pdfFile([[]])).toString('latin1').replace('/Root', lock), 'latin1');
}

function expandingArchive() {
  const archive = Buffer.from(zipSync({ 'word/document.xml': randomBytes(2 ** 20) }));
  archive.writeUInt32LE(2 ** 29, archive.indexOf('PK\x01\x02') + 24);
  return archive;
}

test.each([
  ['a.pdf', 'damaged', () => '%PDF-1.7 and then nothing'],
  ['a.xlsx', 'damaged', () => 'not a workbook'],
  ['a.docx', 'damaged', async () => (await wordFile(['Text'])).subarray(0, 900)],
  ['a.txt', 'damaged', () => '\0\0\x01'],
  ['a.docx', 'password', lockedOfficeFile],
  ['a.xlsx', 'password', lockedOfficeFile],
  ['a.pdf', 'password', lockedPdf],
  ['a.docx', 'too-large', expandingArchive],
  ['a.txt', 'too-large', () => 'a'.repeat(20_000_001)],
  ['a.md', 'no-text', () => ' \n'],
  ['a.png', 'unsupported', () => 'picture'],
])('%s is unread as %s', async (name, code, content) => {
  expect(await read(name, await content())).toMatchObject({ unread: { code } });
});
