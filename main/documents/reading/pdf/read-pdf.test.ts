import { degrees } from 'pdf-lib';
import { expect, test } from 'vitest';
import { pdfFile, pdfLines, pdfTable } from '../../fixtures/files';
import { passagesIn, read, textsIn } from '../../fixtures/passages';

const textsOf = (...pages) => textsIn('a.pdf', pdfFile(pages));
const lefts = [50, 280, 400];
const headings = ['Service', 'Fee (KES)', 'Time'];

test('mends broken words, and keeps the hyphens of compounds and codes', async () => {
  const lines = [
    'A late regis-',
    'tration by a non-',
    'resident needs form ID-',
    '2 and a part-',
    'time clerk, since part-time staff take twenty-',
    'one days.',
  ];
  expect(await textsOf(pdfLines(50, 200, lines))).toEqual([
    'A late registration by a non-resident needs form ID-2 and a part-time clerk, since part-time staff take twenty-one days.',
  ]);
});

const left = [
  'To renew a passport you must apply',
  'in person at any office and pay the',
  'standard fee of 4,500 at the counter',
  'before you leave the building.',
];
const right = [
  'A dog licence is issued by the county',
  'and must be renewed in each year for',
  'a fee of 350 that is paid by the owner',
  'of the animal to the county clerk.',
];

test.each([
  ['one after the other', [...pdfLines(50, 200, left), ...pdfLines(310, 205, right)]],
  [
    'line by line',
    [...pdfLines(50, 200, left), ...pdfLines(310, 200, right)].sort((a, b) => a[1] - b[1]),
  ],
])('reads columns of text apart when they are drawn %s', async (_, columns) => {
  const title = [150, 170, 'Guide to the services of the county office', { size: 16 }];
  expect(await textsOf([title, ...columns])).toEqual([title[2], left.join(' '), right.join(' ')]);
});

test.each([0, 6])(
  'keeps wrapped cells in their row, with %i points between rows',
  async (padding) => {
    const rows = [
      headings,
      [['Replacement of a lost or', 'stolen identity card'], '1,000', ['10 working', 'days']],
      ['Birth certificate', 'Free', '1 day'],
      ['Passport', '4,500', ''],
    ];
    expect((await textsOf(pdfTable(lefts, 200, rows, padding))).slice(1)).toEqual([
      'Service: Replacement of a lost or stolen identity card · Fee (KES): 1,000 · Time: 10 working days',
      'Service: Birth certificate · Fee (KES): Free · Time: 1 day',
      'Service: Passport · Fee (KES): 4,500',
    ]);
  },
);

test('a table whose cells are sentences is not taken for columns of text', async () => {
  const rows = [
    ['Question', 'Answer'],
    [
      ['How do I renew a card that', 'has run out this year?'],
      ['Go to any district office and', 'pay the fee of 300 there.'],
    ],
    [
      ['What do I do when my card', 'has been lost or stolen?'],
      ['Report it to the police and', 'pay the fee of 1,000 online.'],
    ],
  ];
  expect((await textsOf(pdfTable([50, 300], 200, rows))).at(-1)).toBe(
    'Question: What do I do when my card has been lost or stolen? · Answer: Report it to the police and pay the fee of 1,000 online.',
  );
});

test('a fee that is centred beside a wrapped cell stays in its row', async () => {
  const page = [
    ...pdfTable(lefts, 200, [headings, ['Passport', '4,500', '3 days']]),
    ...pdfLines(50, 236, ['Certificate of', 'Good Conduct']),
    [280, 242, '1,050'],
    [400, 242, '14 days'],
    ...pdfTable(lefts, 266, [['Visa', '50', '2 days']]),
  ];
  expect(await textsOf(page)).toContain(
    'Service: Certificate of Good Conduct · Fee (KES): 1,050 · Time: 14 days',
  );
});

test('joins two rows of headings', async () => {
  const page = [
    [50, 200, 'Service'],
    [300, 200, 'Fee in shillings (KES)'],
    ...pdfTable([50, 280, 380], 216, [
      ['', 'Adult', 'Child'],
      ['Passport', '4,500', '2,000'],
      ['Visa', '900', '450'],
    ]),
  ];
  expect(await textsOf(page)).toContain(
    'Service: Visa · Fee in shillings (KES), Adult: 900 · Fee in shillings (KES), Child: 450',
  );
});

test.each([true, false])('a table goes on over pages (headings repeated: %s)', async (repeated) => {
  const page = (number, texts) => [
    [50, 30, 'Ministry of the Interior'],
    ...texts,
    [50, 810, `Helpline 0800 221 333 - page ${number} of 3`],
  ];
  const more = (row) => pdfTable(lefts, 70, repeated ? [headings, row] : [row]);
  const file = pdfFile([
    page(1, [
      [50, 120, 'Schedule of fees', { size: 15 }],
      ...pdfTable(lefts, 700, [headings, ['Passport', '4,500', '3 days']]),
    ]),
    page(2, more(['Visa', '50', '2 days'])),
    page(3, more(['Permit', '700', '9 days'])),
  ]);
  const passages = await passagesIn('a.pdf', file);
  expect(passages.at(-1)).toEqual({
    kind: 'row',
    text: 'Service: Permit · Fee (KES): 700 · Time: 9 days',
    place: { page: 3, heading: 'Schedule of fees' },
    context: ['Schedule of fees'],
  });
  expect(passages.filter(({ text }) => /Helpline|Ministry/.test(text))).toHaveLength(2);
});

test('a sentence goes on over a page, past its number and a watermark', async () => {
  const watermark = [200, 700, 'DRAFT', { size: 60, rotate: degrees(45) }];
  const texts = await textsOf(
    [[50, 700, 'The fee for a late regis-'], watermark, [290, 810, '1']],
    [
      [50, 120, 'tration is 150.'],
      [290, 810, '2'],
    ],
  );
  expect(texts).toContain('The fee for a late registration is 150.');
});

test('a footnote’s number does not join the fee, and a list keeps its lead', async () => {
  const page = [
    [50, 180, 'Passports', { bold: true }],
    [50, 200, 'To get one, you must:'],
    [50, 214, '1.'],
    [75, 214, 'Bring two photographs to the office.'],
    [50, 228, '2.'],
    [75, 228, 'Pay 350'],
    [112, 224, '1', { size: 6 }],
  ];
  expect((await passagesIn('a.pdf', pdfFile([page]))).at(-1)).toMatchObject({
    text: '2. Pay 350 [1]',
    context: ['Passports', 'To get one, you must:'],
  });
});

test('names the pages that have no text, and calls a file with none a scan', async () => {
  expect(await read('a.pdf', await pdfFile([[[50, 200, 'Cover.']], []]))).toMatchObject({
    pagesWithoutText: [2],
  });
  expect(await read('a.pdf', await pdfFile([[]]))).toMatchObject({ unread: { code: 'no-text' } });
});

test('justified words are no table', async () => {
  // Each word is as wide as the next, and so is each gap.
  const stretched = (y, words) => words.map((word, index) => [50 + index * 32, y, word]);
  const page = [
    ...stretched(200, ['hand', 'band', 'bond']),
    ...stretched(212, ['done', 'node', 'bone']),
  ];
  expect(await textsOf(page)).toEqual(['hand band bond done node bone']);
});

test('a heading over two columns, and a number beside a tall cell, find their places', async () => {
  const page = [
    [300, 192, 'Fee in shillings (KES)'],
    ...pdfTable([50, 90], 200, [['No.', 'Service']]),
    ...pdfTable([290, 370], 208, [['Adult', 'Child']]),
    ...pdfLines(90, 226, ['Replacement of a lost', 'or stolen', 'identity card']),
    ...pdfTable([50, 290, 370], 238, [['1', '1,000', '500']]),
    ...pdfTable([50, 90, 290, 370], 268, [['2', 'Visa', '900', '450']]),
  ];
  expect(await textsOf(page)).toContain(
    'No.: 1 · Service: Replacement of a lost or stolen identity card · Fee in shillings (KES) Adult: 1,000 · Fee in shillings (KES) Child: 500',
  );
});

test('columns of text are told from the table below them', async () => {
  const page = [
    ...pdfLines(50, 200, [...left, ...left]),
    ...pdfLines(310, 200, right),
    ...pdfTable([50, 310], 330, [
      ['Service', 'Fee'],
      ['Visa', '50'],
      ['Permit', '700'],
    ]),
  ];
  expect(await textsOf(page)).toEqual(
    expect.arrayContaining([right.join(' '), 'Service: Permit · Fee: 700']),
  );
});
