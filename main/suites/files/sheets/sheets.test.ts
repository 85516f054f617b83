import { utils, write } from '@e965/xlsx';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { isUndecided } from '#contract/suite-import';
import { describeCheck } from '#contract/suite-wording';
import { readSuite } from '../read-suite';
import { meaningOf } from './column-headers';

function workbook(sheets, hidden = []) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  for (const name of hidden) utils.book_set_sheet_visibility(book, name, 1);
  return write(book, { type: 'buffer' });
}

const asCsv = (rows) => Buffer.from(Papa.unparse(rows));
const asXlsx = (rows) => workbook({ Tests: rows });
const textsOf = ({ questions }) => questions.map(({ question }) => question.text);
const openChoice = ({ choices }) => choices.find(isUndecided)?.options.map(({ name }) => name);

test.each([
  ['question_test ', 'question'],
  ['Questions', 'question'],
  ['Citizen question (EN)', 'question'],
  ['userQuery', 'question'],
  ['answer_test', 'reference_answer'],
  ['Expected answer', 'reference_answer'],
  ['Answer must contain', 'must_contain'],
  ['Shouldn’t contain', 'must_not_contain'],
  ['MUST_NOT_CONTAIN', 'must_not_contain'],
  ['Expected source(s)', 'must_cite'],
  ['Question language', 'language'],
  ['Minimum confidence (%)', 'min_confidence'],
  ['context_test', undefined],
  ['Question ID', undefined],
  ['Question no.', undefined],
  ['Actual answer', undefined],
  ['Answer language', undefined],
  ['confidence', undefined],
  ['I have a question', undefined],
])('the header %j means %s', (header, role) => {
  expect(meaningOf(header)?.role).toBe(role);
});

describe.each([
  ['CSV', asCsv],
  ['XLSX', asXlsx],
])('as %s', (_name, saved) => {
  test('a team’s sheet is read with its cells of several lines, and without its empty rows', () => {
    const draft = readSuite(
      saved([
        ['Test questions', '', '', ''],
        ['No.', 'question_test ', 'context_test', 'answer_test'],
        [1, 'I lost my card.\r\nWhat now?', 'Line one\nLine two', 'Report it.\nPay 300.'],
        [2, '', '', ''],
        ...Array(120).fill(['', '', '', '']),
      ]),
    );
    expect(worded(draft)).toMatchObject({
      questions: [
        {
          question: { text: 'I lost my card.\nWhat now?' },
          referenceAnswer: 'Report it.\nPay 300.',
        },
      ],
      notes: [
        'These columns are not used: “No.” and “context_test”.',
        '1 row has no question and is left out, from row 4.',
      ],
    });
  });

  test('phrases and numbers become checks', () => {
    const rows = [
      ['Questions', 'Must contain', 'Must not contain', 'Min. confidence'],
      ['Fee?', 254712345678, 'free|250', 0.55],
    ];
    expect(readSuite(saved(rows)).questions[0].checks.slice(2).map(describeCheck)).toEqual([
      'contains “254712345678”',
      'avoids “free”',
      'avoids “250”',
      'confidence at least 0.55',
    ]);
  });

  test.each([
    [['Question (EN)', 'Question (FR)'], 'question (fr)'],
    [['Question', 'Question'], 'B'],
    [['Ticket', 'Prompt'], 'Prompt'],
  ])('with the headers %j, the column has to be chosen', (header, question) => {
    const file = saved([header, ['Fee?', 'Prix ?'], ['When?', 'Quand ?']]);
    expect([textsOf(readSuite(file)), openChoice(readSuite(file))]).toEqual([[], header]);
    expect(textsOf(readSuite(file, { question }))).toEqual(['Prix ?', 'Quand ?']);
    expect(() => readSuite(file, { question: 'Other' })).toThrow('no column “Other”');
  });

  test('two columns of answers hold nothing up, and neither is guessed at', () => {
    const file = saved([
      ['question', 'answer_en', 'answer_fr'],
      ['Fee?', 'Free.', 'Gratuit.'],
    ]);
    expect(readSuite(file).questions[0].referenceAnswer).toBeUndefined();
    expect(readSuite(file, { reference_answer: 'C' }).questions[0].referenceAnswer).toBe(
      'Gratuit.',
    );
  });

  test('one column is read with or without a header and a title', () => {
    const rows = [['Hello, what is the fee?'], ['Where is the office?']];
    for (const above of [
      [],
      [['Questions']],
      [['Test questions'], ['Questions']],
      [['Chatbot questions, March'], [''], ['Questions']],
    ])
      expect(textsOf(readSuite(saved([...above, ...rows])))).toEqual(rows.flat());
  });
});

test.each([
  [['Hello, what is the fee?', 'Sir, is it 1,500?', 'Madam, where; when?']],
  [['I have a question, can you help?', 'Question about my passport', 'Land query status']],
  [['"Huduma" is what?', 'Is it "free"?']],
  [['Where,when?', 'What is the fee?', 'Who signs?']],
  [['Hello,what is the fee?']],
  [['请问，费用是多少？']],
])('the plain list %j is read line by line', (lines) => {
  expect(textsOf(readSuite(Buffer.from(lines.join('\r\n\r\n'))))).toEqual(lines);
});

test('a Markdown table is read, and a question above a header is not dropped in silence', () => {
  const draft = readSuite(Buffer.from('When?\n| Question | Answer |\n|---|:---|\n| Fee? | 300 |'));
  expect(textsOf(draft)).toEqual(['Fee?']);
  expect(worded(draft.notes).join()).toContain('Row 1 looks like a question');
});

test('a list loses its numbers and bullets', () => {
  const list = Buffer.from('1. Fee?\n- When?\n2.5 acres?');
  expect(textsOf(readSuite(list))).toEqual(['Fee?', 'When?', '2.5 acres?']);
});

describe('a workbook of several sheets', () => {
  const sheets = {
    'Read me': [['Fill in the next sheets.']],
    English: [['Question'], ['Fee?']],
    French: [['Question'], ['Prix ?']],
  };

  test('needs a choice where two hold questions', () => {
    expect(openChoice(readSuite(workbook(sheets)))).toEqual(['English', 'French']);
    expect(textsOf(readSuite(workbook(sheets), { sheet: 'french' }))).toEqual(['Prix ?']);
    expect(() => readSuite(workbook(sheets), { sheet: 'Other' })).toThrow('no filled sheet');
  });

  test('needs none where the other is hidden', () => {
    expect(textsOf(readSuite(workbook(sheets, ['English'])))).toEqual(['Prix ?']);
  });
});
