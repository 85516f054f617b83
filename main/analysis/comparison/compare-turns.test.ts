import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import {
  chunk,
  recordingOfAnswer,
  recordingOfFrames,
  requestOf,
  source,
  streamCase,
} from '../../protocol/fixtures/recordings';
import { answers } from '../fixtures/answers';
import { readTurn } from '../read-turn';
import { compareTurns as compareInPhrases } from './compare-turns';
import { comparisonJson } from './comparison-json';

const compareTurns = (a, b) => worded(compareInPhrases(a, b));

const guide = source('f-1', 'Identity card guide.pdf', 0.91);
const offices = source('f-3', 'Offices.html', 0.4);

const answer = (text, rest = {}) => readTurn(recordingOfAnswer(text, rest));
const citing = (text, sources, score = 0.76, times = [1240]) =>
  answer(text, {
    times,
    envelope: {
      source_documents: sources,
      confidence_score: score,
      retrieval_confidence_score: score,
    },
  });
const compareTexts = (a, b) => compareTurns(answer(a), answer(b));
const textsOf = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

function marked(a, b) {
  const { wording } = compareTexts(a, b);
  return [textsOf(a, wording.removed), textsOf(b, wording.added)];
}

describe('it was right on Friday', () => {
  const friday = citing('Pay the fee of 300 at the counter or by mobile money.', [
    guide,
    source('f-2', 'Fees 2026.xlsx', 0.72),
    offices,
  ]);
  const today = citing(
    'Pay the fee of 250 at the counter.',
    [guide, offices, source('f-9', 'Fees 2023.pdf', 0.31)],
    0.68,
    [2600],
  );
  const comparison = compareTurns(friday, today);

  test('is summed up first', () => {
    expect(comparison).toMatchObject({
      tone: 'warning',
      headline: 'The sources changed.',
      detail:
        'B lost “Fees 2026.xlsx” and cites “Fees 2023.pdf” instead; one figure in the answer differs (300 → 250). The requests are the same.',
    });
  });

  test('has its scores, times and wording', () => {
    expect(comparison.scores.confidence).toEqual({ a: 0.76, b: 0.68, delta: -0.08 });
    expect(comparison.scores.selfConfidence).toEqual({ a: null, b: null, delta: null });
    expect(comparison.timing.firstTextMs).toEqual({ a: 1240, b: 2600, delta: 1360 });
    expect(textsOf(friday.answer, comparison.wording.removed)).toEqual([
      '300',
      'or by mobile money',
    ]);
    expect(textsOf(today.answer, comparison.wording.added)).toEqual(['250']);
  });

  test('is printed with lists of names', () => {
    const json = comparisonJson(compareInPhrases(friday, today));
    expect(json.headline).toBe('The sources changed.');
    expect(json.sources).toEqual({
      gained: ['Fees 2023.pdf'],
      lost: ['Fees 2026.xlsx'],
      moved: ['Offices.html'],
    });
  });
});

describe('the summary', () => {
  const cut = readTurn(recordingOfFrames([chunk('Pay')]));
  const running = readTurn(recordingOfFrames([chunk('Pay')], { ending: null }));
  const paid = answer('Pay 300.');

  test.each([
    ['good', 'The answers are the same.', paid, paid],
    ['neutral', 'Only the wording changed.', paid, answer('Please pay 300.')],
    ['warning', 'A figure changed.', paid, answer('Pay 250.')],
    ['fault', 'The findings changed.', paid, answer('Pay 300. |<-MSG->|')],
    ['warning', 'The findings changed.', answer('Pay 300. |<-MSG->|'), paid],
    ['fault', 'The outcome changed.', paid, cut],
    ['warning', 'The outcome changed.', cut, paid],
    ['fault', 'Neither answer is complete.', cut, cut],
    ['neutral', 'An answer is still arriving.', paid, running],
    [
      'neutral',
      'The sources changed places.',
      citing('Pay.', [guide, offices]),
      citing('Pay.', [offices, guide]),
    ],
    [
      'neutral',
      'The confidence changed.',
      citing('Pay.', [guide], 0.9),
      citing('Pay.', [guide], 0.5),
    ],
  ])('is %s: %s', (tone, headline, a, b) => {
    expect(compareTurns(a, b)).toMatchObject({ tone, headline });
  });

  test('claims no lost sources or figures for an answer that was cut off', () => {
    const comparison = compareTurns(paid, cut);
    expect(comparison.sources).toBeNull();
    expect(comparison.detail).toBe('A is complete and B was cut off. The requests are the same.');
    expect(comparisonJson(comparison)).toMatchObject({
      sources: { lost: [] },
      sourcesCompared: false,
    });
  });

  test('says what is unknown about raw files', () => {
    const [a, b] = ['direct-grounded', 'openai-chunks'].map((name) =>
      readTurn(streamCase(name).recording),
    );
    expect(compareTurns(a, b)).toMatchObject({
      detail:
        'B has no envelope, so its sources are unknown. Whether the requests were alike is unknown.',
      requests: null,
      timing: { totalMs: { a: null, b: null, delta: null } },
    });
  });

  test('lists findings gained and lost', () => {
    expect(compareTexts('A.\n\n\nB.', 'A. [[CONF:5]]').findings).toEqual({
      gained: ['marker-leak'],
      lost: ['blank-run'],
    });
  });
});

describe('requests', () => {
  const asked = (question, route?) => answer('Yes.', { request: requestOf(question, route) });

  test('differ field by field', () => {
    const other = {
      text: 'Why?',
      language: 'FR',
      category: 'Tax',
      stream: false,
      overrides: { k: 8 },
      history: [{ role: 'user', content: 'Hello' }],
    };
    const { requests, detail } = compareTurns(asked({ text: 'How?' }), asked(other, 'direct'));
    expect(requests).toEqual([
      { field: 'route', a: 'backend', b: 'direct' },
      { field: 'question', a: 'How?', b: 'Why?' },
      { field: 'language', a: 'left to the server', b: 'French' },
      { field: 'labels', a: 'none', b: 'category Tax' },
      { field: 'stream', a: 'streamed', b: 'not streamed' },
      { field: 'overrides', a: 'none', b: 'k = 8' },
      { field: 'history', a: '0 earlier messages', b: '1 earlier message' },
    ]);
    expect(detail).toContain(
      'differ in route, question, language, labels, stream, overrides and history.',
    );
  });

  test('differ in a history of the same length, but not in the order of labels', () => {
    const a = asked({ serviceLabels: ['x', 'y'], history: [{ role: 'user', content: 'One' }] });
    const b = asked({ serviceLabels: ['y', 'x'], history: [{ role: 'user', content: 'Two' }] });
    expect(compareTurns(a, b).requests).toEqual([
      {
        field: 'history',
        a: expect.stringContaining('“One”'),
        b: expect.stringContaining('“Two”'),
      },
    ]);
  });
});

describe('wording', () => {
  test('is compared by word in scripts without spaces', () => {
    expect(marked('请携带护照到办公室', '请携带照片到办公室')).toEqual([['护照'], ['照片']]);
    expect(marked('ฉันไปโรงเรียนวันนี้', 'ฉันไปตลาดวันนี้')).toEqual([['โรงเรียน'], ['ตลาด']]);
  });

  test('leaves the same text on both sides once the marks are taken out', () => {
    const words = fc.constantFrom(
      'pay',
      'fee',
      '300',
      ' ',
      ' ',
      '\n',
      '.',
      '护照',
      '。',
      '😀',
      'é',
    );
    const texts = fc.array(words, { maxLength: 30 }).map((parts) => parts.join(''));
    const unmarked = (text, spans) =>
      spans
        .reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text)
        .replace(/\s/g, '');
    fc.assert(
      fc.property(texts, texts, (a, b) => {
        const { removed, added } = compareTexts(a, b).wording;
        expect(unmarked(a, removed)).toBe(unmarked(b, added));
      }),
    );
  });

  const sentences = (count, word) =>
    Array.from({ length: count }, (_, index) => `Step ${index} is ${word(index)}.`).join(' ');

  test('stays by word for one change in a very long answer', () => {
    const long = (word) => sentences(20_000, (index) => (index === 9000 ? word : 'easy'));
    expect(marked(long('hard'), long('slow'))).toEqual([['hard'], ['slow']]);
  });

  test('falls back to sentences, and says so', () => {
    const long = (word) => sentences(8000, (index) => (index % 3000 === 1000 ? word : 'easy'));
    const { wording, detail } = compareTexts(long('hard'), long('slow'));
    expect(wording.grain).toBe('sentence');
    expect(textsOf(long('slow'), wording.added)).toContain('Step 4000 is slow.');
    expect(detail).toContain('whole sentences are marked');
  });

  test('falls back to one block where long answers share nothing', () => {
    const { wording, detail } = compareTexts(
      sentences(8000, () => 'hard'),
      sentences(8000, () => 'slow'),
    );
    expect(wording).toMatchObject({
      grain: 'block',
      removed: [{ start: 10 }],
      added: [{ start: 10 }],
    });
    expect(detail).toContain('too long to compare');
  });

  test('does not call figures the same that it did not reach', () => {
    const long = (fee) => `${sentences(20_000, () => 'easy')} Pay ${fee}.`;
    const { headline, detail } = compareTexts(long(300), long(250));
    expect(headline).toBe('The wording changed.');
    expect(detail).toContain('Figures were compared only in the first 200,000 characters.');
  });
});

describe('answers in different languages', () => {
  test('are compared by their figures, with no wording marked', () => {
    const comparison = compareTexts(`${answers.EN} It is 300.`, `${answers.AR} ٢٥٠`);
    expect(comparison.figures).toEqual([{ a: '300', b: '٢٥٠' }]);
    expect(comparison.wording).toMatchObject({ removed: [], added: [] });
    expect(comparison.detail).toContain('A is in English and B in Arabic, so no wording is marked');
    expect(comparisonJson(comparison).wordingChanged).toBe(true);
  });

  test('say that a stored query holds the English text', () => {
    const { headline, detail } = compareTurns(
      { ...answer(answers.EN), stored: true },
      answer(answers.FR, { request: requestOf({ language: 'FR' }) }),
    );
    expect(headline).toBe('The answers are in different languages.');
    expect(detail).toContain('English (a stored query keeps no translation) and B in French');
  });
});
