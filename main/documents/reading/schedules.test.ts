import { expect, test } from 'vitest';
import { pdfFile, pdfLines, pdfTable, wordFile } from '../fixtures/files';
import { passagesIn, textsIn } from '../fixtures/passages';

const textsOf = (...pages) => textsIn('a.pdf', pdfFile(pages));
const contextOf = (passages, words) => passages.find(({ text }) => text.includes(words)).context;
const lefts = [50, 80, 400];
const headings = ['No.', 'Service', 'Fee (Rs.)'];

test('keeps a numbered item whole when its figure stands on its last line', async () => {
  const rows = [
    headings,
    ['99.', 'Learner’s permit', '750'],
    ['100.', ['Renewal of a licence, where', 'it has not expired'], ['', '2,500']],
    ['101.', 'Conversion', '900'],
  ];
  expect((await textsOf(pdfTable(lefts, 200, rows))).slice(2)).toEqual([
    'No.: 100. · Service: Renewal of a licence, where it has not expired · Fee (Rs.): 2,500',
    'No.: 101. · Service: Conversion · Fee (Rs.): 900',
  ]);
});

test('keeps the first item of a list of fees whole when it wraps', async () => {
  const rows = [
    [
      ['Renewal of a licence that', 'has not expired'],
      ['', '2,500'],
    ],
    ['Conversion', '900'],
  ];
  expect(await textsOf(pdfTable([50, 400], 200, rows))).toEqual([
    'Renewal of a licence that has not expired · 2,500',
    'Conversion · 900',
  ]);
});

test('keeps a figure with the currency that ends the line before it', async () => {
  const rows = [
    ['Service', 'Fee'],
    ['X-ray', ['Chest: Rs.', '700', 'Skull: Rs.', '900']],
    ['Scan', '50'],
  ];
  expect(await textsOf(pdfTable([50, 400], 200, rows))).toContain(
    'Service: X-ray · Fee: Chest: Rs. 700 Skull: Rs. 900',
  );
});

test('a second table under a title of its own has its own headings', async () => {
  const page = [
    ...pdfTable([50, 280, 400], 200, [
      ['Area', 'Homes', 'Shops'],
      ['Small', '20', '50'],
    ]),
    [50, 245, 'Other matters', { bold: true }],
    ...pdfTable([50, 400], 268, [
      ['Item', 'Fee'],
      ['Demolition', '70'],
      ['Survey', '80'],
    ]),
  ];
  expect(await textsOf(page)).toContain('Item: Demolition · Fee: 70');
});

test('reads leader dots as a gap, and sub-items under their item alone', async () => {
  const lines = [
    '1. Copy of a birth certificate—',
    '(a) where the date is known .......................................... 120',
    '(b) after a search . . . . . . . . . . . . . . . . . . . . . . . . . . . . 250',
    '2. Marriage—',
    '(a) at the office ........................................................... 900',
    '3. Change of name ........................................................ 60',
  ];
  const passages = await passagesIn('a.pdf', pdfFile([pdfLines(50, 200, lines)]));
  expect(passages.filter(({ kind }) => kind === 'row')).toMatchObject([
    { text: '(a) where the date is known · 120', context: [lines[0]] },
    { text: '(b) after a search · 250', context: [lines[0]] },
    { text: '(a) at the office · 900', context: [lines[3]] },
    { text: '3. Change of name · 60', context: [] },
  ]);
  expect(await textsIn('a.md', 'Survey . . . . . . 80')).toEqual(['Survey: 80']);
});

test('parts the items of a list whose bullets are not text', async () => {
  const lead = 'Every applicant for a passport must bring each of these to the counter:';
  const items = ['Birth certificate', '2 photographs', 'Marriage certificate'];
  const page = [[50, 200, lead], ...pdfLines(70, 220, items)];
  expect((await passagesIn('a.pdf', pdfFile([page]))).slice(1)).toMatchObject(
    items.map((text) => ({ text, context: [lead] })),
  );
});

test.each([
  ['has no text of its own', '# Pensions\n\n# Widows\n\nIt is 500.'],
  ['comes before a side of any service', '# Pensions\n\nRead on.\n\n# How to apply\n\nPay 500.'],
  ['is only bold', '**Pensions**\n\nRead on.\n\n**Widows**\n\nThey get 500.'],
])('a title stays above later headings when it %s', async (_, written) => {
  expect(contextOf(await passagesIn('a.md', written), '500')).toContain('Pensions');
});

test('a heading on another subject ends the one before it', async () => {
  const passages = await passagesIn('a.md', '# Pensions\n\nRead on.\n\n# Visas\n\nPay 500.');
  expect(contextOf(passages, '500')).toEqual(['Visas']);
});

test('a paragraph that refers back stands under the one before it', async () => {
  const passages = await passagesIn(
    'a.md',
    'A visa lasts a month.\n\nThe fee is 50.\n\nDogs pay 9.',
  );
  expect(passages.map(({ context }) => context)).toEqual([[], ['A visa lasts a month.'], []]);
});

test('a row amid names and values is not taken for headings', async () => {
  const rows = [
    ['Fee', '5,000'],
    ['Validity', 'Six months'],
    ['Hotline', '1997'],
  ];
  expect(await textsIn('a.docx', wordFile([rows]))).toContain('Hotline · 1997');
});
