import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { ProblemError } from '#contract/problem';
import { checkedQuestionSchema } from '#contract/suite';
import { describeCheck } from '#contract/suite-wording';
import { scratchFolder } from '../../runtime/fixtures/scratch-folder';
import { storeIn } from '../../sessions/store/fixtures/stored';
import { fileJobs } from './file-jobs';
import { readSuite as readBytes } from './read-suite';
import { writeSuiteFile } from './suite-file';

const released = join(import.meta.dirname, '../../../e2e/fixtures/format-1/files');
const fixture = (name) => readFileSync(join(released, name), 'utf8');
const [sheet, goldSet, suiteFile] = ['sheet.csv', 'gold-set.json', 'short-suite.json'].map(fixture);

const readSuite = (text) => worded(readBytes(Buffer.from(text)));
const questionsIn = (text) => readSuite(text).questions;
const wordsIn = (text) => questionsIn(text).map(({ question }) => question.text);
const ownChecksIn = (text) => questionsIn(text)[0].checks.slice(2).map(describeCheck);

describe('a sheet', () => {
  const rows = Papa.parse(sheet.trim()).data;
  const savedWith = (delimiter) => Papa.unparse(rows, { delimiter });

  test('gives questions and checks', () => {
    expect(
      questionsIn(sheet).map(({ question }) => [question.language, question.category]),
    ).toEqual([
      ['EN', null],
      ['FR', null],
      ['EN', 'Civil registry'],
      [null, null],
    ]);
    expect(questionsIn(sheet)[0].checks.map(describeCheck)).toEqual([
      'completes',
      'has no fault',
      'cites Fees 2026.xlsx',
      'contains “300”',
      'confidence at least 0.55',
    ]);
  });

  test.each([
    ['semicolons and decimal commas', savedWith(';').replaceAll(';0.', ';0,')],
    ['tabs', savedWith('\t')],
    ['a line that names the separator', `sep=;\n${savedWith(';')}`],
    [
      'other spellings in the header',
      sheet.replace(/^.*/, ' QUERY ,Language,CATEGORY,Must cite,mustContain,Min-Confidence'),
    ],
    [
      'a title and empty rows',
      `[Draft] Checks, 2026\nQuestion\n\n,,,\n${sheet.replaceAll('\n', '\n,,,,,\n\n')}`,
    ],
    ['old Mac line ends', sheet.replaceAll('\n', '\r')],
    ['empty columns at both sides', sheet.replace(/^.+$/gm, ',$&,,')],
    ['the header again', `${sheet}${rows[0].join()}\n`],
    ['a code fence', `\`\`\`csv\n${sheet}\`\`\`\n`],
    ['a percentage', sheet.replace('0.55', '55 %')],
    ['an exponent', sheet.replace('0.55', '5.5E-01')],
    ['full-width signs', sheet.replace('0.55', '０．５５').replace('EN', 'ＥＮ')],
    ['languages by name or region', sheet.replace('EN', 'english').replace('FR', 'fr_FR')],
    ['a no-break space in a label', sheet.replace('Civil registry', 'Civil\u00a0registry')],
  ])('with %s reads the same', (_name, text) => {
    expect(readSuite(text)).toEqual(readSuite(sheet));
  });

  test.each(['utf8', 'utf16le'])(
    'in %s with a byte-order mark reads the same',
    async (encoding) => {
      const path = join(scratchFolder(), 'Fees.csv');
      writeFileSync(path, `\uFEFF${sheet}`, encoding);
      expect(await fileJobs.readSuite(path)).toEqual({ ...readSuite(sheet), name: 'Fees' });
    },
  );

  test('of one column keeps commas and semicolons', () => {
    expect(wordsIn('question\nHello, where; when?\n"A, ""B""\nC"')).toEqual([
      'Hello, where; when?',
      'A, "B"\nC',
    ]);
  });

  test('may list several sources and phrases', () => {
    expect(
      ownChecksIn('question,must_cite,must_contain\nQ,"a.pdf, b.pdf; Fees, 2026.xlsx","x, y|z"'),
    ).toEqual([
      'cites a.pdf',
      'cites b.pdf',
      'cites Fees, 2026.xlsx',
      'contains “x, y”',
      'contains “z”',
    ]);
  });

  test('names the columns that it does not use', () => {
    expect(readSuite('question,must_site\nQ,a.pdf').notes).toEqual([
      'These columns are not used: “must_site”.',
    ]);
  });

  test.each([
    ['Title\n\nquestion,min_confidence\n"A\nB",0.5\nC,70', 'Row 5: min_confidence is “70”'],
    ['question,min_confidence\nA,0,7', 'Row 2: “7” stands beyond the last named column'],
    ['question,language\nHello, you', 'Row 2: “you” is not a language'],
    ['question,language\n,EN', 'Row 2: The question is empty'],
    ['question,language\nA,EN\n"B,EN\nC,EN', 'Row 3: A cell opens with a quotation mark'],
    ['question\nO\uFFFD ?', 'Row 2: Some letters are not in UTF-8'],
    [`question\n${'a'.repeat(32_001)}`, 'Row 2: A question can have at most 32,000'],
    ['<!doctype html>\n<p>Hello</p>', 'no list of questions'],
    ['a\0b\0', 'NUL bytes'],
    ['question\n', 'no questions'],
    ['', 'no questions'],
    ['PK\u0003\u0004\0\0', 'not a workbook that can be read'],
  ])('%# is refused with its cause', (text, cause) => {
    expect(() => readSuite(text)).toThrow(cause);
  });
});

describe('a gold set', () => {
  test('gives questions with their labels, and says what is not used', () => {
    const { questions, notes } = readSuite(goldSet);
    expect(questions).toMatchObject([
      {
        question: { language: 'EN', category: 'Identity', serviceLabels: ['Identity card'] },
        referenceAnswer: 'At any district office.',
      },
      { question: { text: 'Comment déclarer une naissance ?', category: 'Civil registry' } },
    ]);
    expect(notes.join()).toMatch(/chunks of 1 entry are not checked.*first category of 1 entry/);
  });

  test.each([
    ['as a bare list', JSON.stringify(JSON.parse(goldSet).entries)],
    ['in a code fence', `\`\`\`json\n${goldSet}\`\`\``],
    ['with stray spaces in a label', goldSet.replace('"Identity card"', '" Identity\u00a0card "')],
  ])('reads the same %s', (_name, text) => {
    expect(readSuite(text)).toEqual(readSuite(goldSet));
  });

  test.each([
    ['{"entries": [{"query": "A"}, {"id": 2}]}', 'Entry 2: The value of “query” is missing'],
    [`// Checked in May\n${goldSet}`, 'not valid JSON'],
    [goldSet.slice(0, 200), 'not valid JSON'],
    ['{"log": {}}', 'neither a suite nor a gold set'],
  ])('%# is refused with its cause', (text, cause) => {
    expect(() => readSuite(text)).toThrow(cause);
  });
});

describe('a suite file', () => {
  // The fixture never changes: every later version must open it.
  test('of format 1 opens, with every kind of check and its baseline', () => {
    const store = storeIn();
    const { name, questions } = readSuite(suiteFile);
    const id = store.createSuite(name);
    store.addDraftQuestions(id, questions);
    const [card, moon] = store.suiteQuestions(id);
    expect(name).toBe('Services');
    expect([...card.checks, ...moon.checks].map(describeCheck)).toEqual([
      'completes',
      'has no fault',
      'cites Identity card guide.pdf',
      'confidence at least 0.81',
      'in English',
      'first text within 5 s',
      'abstains',
      'contains “désolé”',
      'avoids “Lune”',
    ]);
    expect(store.turn(card.baseline.turnId)).toMatchObject({
      outcome: 'complete',
      envelope: { confidence: 0.91 },
      timing: { firstTextMs: 100 },
    });
    expect(moon).toMatchObject({
      question: { language: 'FR', history: { length: 2 }, stream: false, overrides: { top_n: 2 } },
      fromCitizen: true,
      baseline: null,
    });
  });

  test('is read back as it was written', () => {
    const { name, questions } = readSuite(suiteFile);
    expect(readSuite(writeSuiteFile(name, questions))).toEqual(readSuite(suiteFile));
  });

  test.each([
    ['"format": 1', '"format": 2', 'has format 2'],
    ['"checks"', '"cheks"', 'Question 1: The key “cheks” is not known'],
    ['"abstains"', '"sings"', 'Question 2: The value of “kind”'],
    ['"confidence":0.81', '"confidence":81', 'Question 1: A confidence is from 0 to 1'],
    ['"reads"', '"reeds"', 'Question 1, baseline: This bundle is damaged'],
  ])('with %s as %s is refused', (sound, spoilt, cause) => {
    expect(() => readSuite(suiteFile.replace(sound, spoilt))).toThrow(cause);
  });
});

test.each([
  ['sheet', (count) => `question\n${'Q?\n'.repeat(count)}`],
  ['gold set', (count) => JSON.stringify({ entries: Array(count).fill({ query: 'Q?' }) })],
  ['suite file', (count) => writeSuiteFile('S', Array(count).fill({ question: { text: 'Q?' } }))],
])('a %s may have 10,000 questions, and no more', (_name, fileOf) => {
  expect(questionsIn(fileOf(10_000))).toHaveLength(10_000);
  expect(() => readSuite(fileOf(10_001))).toThrow('at most 10,000 questions');
});

describe('fuzzing', () => {
  function expectQuestionsOrProblem(text) {
    let questions;
    try {
      questions = questionsIn(text);
    } catch (error) {
      expect(error).toBeInstanceOf(ProblemError);
      expect(error.message.length).toBeLessThan(500);
      return;
    }
    for (const question of questions)
      expect(checkedQuestionSchema.safeParse(question).error).toBeUndefined();
  }

  const noise = fc.oneof(
    fc.constantFrom(...'",;\t|\n\r{}[]:\\', 'question', 'null', '1e999'),
    fc.string({ unit: 'binary' }),
  );

  test.each([
    ['sheet', sheet],
    ['gold set', goldSet],
    ['suite file', suiteFile],
  ])('a damaged %s', (_name, sound) => {
    const edits = fc.array(fc.tuple(fc.nat(sound.length), fc.nat(12), noise), { maxLength: 5 });
    const edited = (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut);
    fc.assert(
      fc.property(edits, (all) => expectQuestionsOrProblem(all.reduce(edited, sound))),
      { numRuns: 400 },
    );
  });

  test.each([
    ['gold set', goldSet],
    ['suite file', suiteFile],
  ])('any JSON anywhere in a %s', (_name, sound) => {
    let values = 0;
    JSON.parse(sound, () => values++);
    const property = fc.property(fc.nat(values), fc.jsonValue({ maxDepth: 2 }), (place, other) => {
      const changed = JSON.parse(sound, (_key, value) => (place-- === 0 ? other : value));
      expectQuestionsOrProblem(JSON.stringify(changed));
    });
    fc.assert(property, { numRuns: 400 });
  });

  test('any questions that a spreadsheet saves come back', () => {
    const words = fc
      .array(fc.constantFrom(...'aé,;\t|"\n ', '身'), { maxLength: 12 })
      .map((signs) => `Q${signs.join('')}?`);
    const property = fc.property(
      fc.array(words, { minLength: 1 }),
      fc.constantFrom(...',;\t'),
      (texts, delimiter) => {
        const rows = [['question', 'language'], ...texts.map((text) => [text, 'EN'])];
        expect(wordsIn(Papa.unparse(rows, { delimiter }))).toEqual(texts);
      },
    );
    fc.assert(property);
  });

  // Work that grew with the square of these would outlast the test's time limit by hours.
  test.each(['"', '"a" ', '" ', ',', ' ', '\n', '[', '0', '|', '`', '//'])(
    'a flood of %j',
    (unit) => {
      const flood = unit.repeat(1_000_000);
      for (const start of [
        '',
        'question\n',
        'question,min_confidence\nA,',
        'question,must_cite\n"A",',
        '{"entries":',
      ]) {
        expectQuestionsOrProblem(`${start}${flood}x`);
      }
    },
  );
});
