import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findingCodes } from '#contract/finding';
import {
  bytesLiteral,
  chunk,
  done,
  metadata,
  recordingOf,
  recordingOfAnswer,
  recordingOfFrames,
  requestOf,
  source,
  streamCase,
  streamCases,
} from '../protocol/fixtures/recordings';
import { answers, sesotho } from './fixtures/answers';
import { readTurn } from './read-turn';

const saying = recordingOfAnswer;
const frames = recordingOfFrames;
const enveloped = (envelope, question = {}) =>
  saying('Pay.', { envelope, request: requestOf(question) });
const scored = (score) => enveloped({ confidence_score: score, retrieval_confidence_score: score });
const sourceless = (keys = {}) =>
  enveloped({
    source_documents: [],
    is_grounded: false,
    confidence_score: 0,
    retrieval_confidence_score: 0,
    ...keys,
  });
const askedIn = (language, text) => saying(text, { request: requestOf({ language }) });
const direct = (text, question = {}, rest = {}) =>
  frames([bytesLiteral(text), '[DONE]'], { request: requestOf(question, 'direct'), ...rest });
const tokens = (count, timeOf, word = (index) => `w${index} `) =>
  saying([...Array.from({ length: count }, (_, index) => word(index)), '.'], {
    times: Array.from({ length: count + 1 }, (_, index) => timeOf(index)),
  });
const whole = (body, rest = {}) => {
  const { reads } = recordingOf(JSON.stringify(body));
  return frames([], { reads: [{ ...reads[0], atMs: 12_000 }], ...rest });
};
const pay = chunk('Pay.');
const translation = { type: 'translation', content: 'Payez.' };
const twoParagraphs = `${answers.EN}\n\nThe new card is ready in ten working days and is sent to the office. `;

const cases = {
  'marker-leak': {
    raised: [
      saying(['Pay. [[CO', 'NF: 8', '5]]']),
      saying('A |<-MSG->| B.'),
      saying('Pay.\n  ASSISTANT: Yes.'),
    ],
    missed: [saying('Fill in the USER: field.'), saying('User: you.'), saying('See [[CONF]].')],
  },
  'blank-run': { raised: [saying(['A.\n', '\n\nB.'])], missed: [saying('A.\n\nB.')] },
  'llm-json-leak': {
    raised: [
      saying('Pay.{"usage":{"prompt_tokens":9}}'),
      saying('Pay.{"object": "error", "message": "x"}'),
      saying('Pay.{"id":"chatcmpl-1","cre'),
    ],
    missed: [saying('Send {"id":"A-12","usage":"home"}.'), saying('It shows {"error":"none"}.')],
  },
  repetition: {
    raised: [
      saying(`First. ${'Pay at the counter. '.repeat(11)}`),
      saying('请缴费。'.repeat(60)),
      saying(`${answers.EN}\n`.repeat(5)),
    ],
    missed: [
      saying('Pay at the counter. '.repeat(4)),
      saying(`|${'---|'.repeat(90)}`),
      saying(Array.from({ length: 40 }, (_, n) => `Office ${n} opens at nine.`).join('\n')),
    ],
  },
  'envelope-duplicate': {
    raised: [frames([pay, metadata(), metadata(), done])],
    missed: [saying('Pay.')],
  },
  'envelope-not-last': {
    raised: [frames([metadata(), pay, done])],
    missed: [
      frames([pay, metadata(), translation, done]),
      frames([pay, metadata(), chunk(''), done]),
    ],
  },
  'envelope-invalid': {
    raised: [scored(1.2), enveloped({ is_grounded: 'yes' }), enveloped({ source_documents: [7] })],
    missed: [scored(1), enveloped({ retrieval_confidence_score: null, novel: [] })],
  },
  'grounded-mismatch': {
    raised: [enveloped({ is_grounded: false }), enveloped({ source_documents: [] })],
    missed: [sourceless(), enveloped({ is_grounded: undefined })],
  },
  'confidence-mismatch': {
    raised: [enveloped({ confidence_score: 0.9 }), enveloped({ self_confidence: 0 })],
    missed: [
      enveloped({ self_confidence: null }),
      enveloped({ retrieval_confidence_score: 0.9149 }),
    ],
  },
  'not-grounded': { raised: [sourceless()], missed: [scored(0.01)] },
  'weak-grounding': {
    raised: [scored(0.29)],
    missed: [scored(0.3), sourceless(), enveloped({ confidence_score: 0.1, self_confidence: 0.1 })],
  },
  abstained: {
    raised: [sourceless({ abstained: true })],
    missed: [sourceless({ abstained: false })],
  },
  'translation-failed': {
    raised: [
      frames([pay, metadata(), { ...done, translationFailed: true }]),
      frames([pay, { type: 'translation_unavailable' }, metadata(), '[DONE]']),
      whole({ response: 'Pay.', metadata: metadata({ translation_status: 'failed' }) }),
    ],
    missed: [frames([pay, metadata(), { ...done, translationFailed: false }])],
  },
  'frame-undecodable': {
    raised: [frames([pay, 'what', done]), frames([pay, { type: 'chunk', content: 5 }, done])],
    missed: [frames([pay, { type: 'agent_verdict' }, done]), recordingOf('data: {"type":"chu')],
  },
  'envelope-missing': {
    raised: [
      frames([pay, done]),
      direct('Pay.', {}, { product: 'genie' }),
      sourceless({ abstained: null }),
    ],
    missed: [
      direct('Pay.'),
      direct('Pay.', {}, { product: 'opea' }),
      frames([pay]),
      enveloped({ abstained: null }),
    ],
  },
  'wrong-language': {
    raised: [
      askedIn('EN', answers.ES),
      askedIn('AR', answers.EN),
      direct(answers.ES, { language: 'EN' }),
    ],
    missed: [
      askedIn('PT-BR', answers.PT),
      askedIn('FR', 'Pay at the counter.'),
      askedIn('ST', sesotho),
      askedIn('MAN', answers.EN),
      askedIn(null, answers.FR),
      direct(answers.EN, { language: 'FR' }),
      whole({ _key: '7', response: answers.EN }, { request: requestOf({ language: 'FR' }) }),
      frames([chunk(answers.EN)], { request: requestOf({ language: 'FR' }) }),
    ],
  },
  'maybe-truncated': {
    raised: [
      saying('To renew a permit,'),
      saying('1. Bring the'),
      saying('Run:\n\n```\nls'),
      saying(`${twoParagraphs}You can then coll`),
      enveloped({ degenerate_truncated: true }),
    ],
    missed: [
      saying('Yes'),
      saying('Use form A'),
      frames([chunk('To renew a permit,')]),
      ...[
        '\n- two recent photographs taken against a plain background',
        'See https://gov.example/cards',
        'Opening hours: weekdays from nine to five',
        '\n\nKind regards',
        'Call 0800 123',
        answers.TH,
      ].map((end) => saying(twoParagraphs + end)),
    ],
  },
  'slow-start': {
    raised: [saying(['', 'Pay.'], { times: [100, 8001] })],
    missed: [saying('Pay.', { times: [8000] }), whole({ response: 'Pay.' })],
  },
  'long-pause': {
    raised: [saying(['Pay', '.'], { times: [100, 5101] })],
    missed: [
      saying(['Pay', '.'], { times: [100, 5100] }),
      frames([pay, metadata(), translation, done], { times: [100, 7000, 15_000] }),
    ],
  },
  buffered: {
    raised: [tokens(60, () => 3000), tokens(300, (index) => 2000 * Math.ceil((index + 1) / 100))],
    missed: [
      tokens(60, () => 40),
      tokens(300, (index) => 1000 + index * 4),
      tokens(5, () => 3000),
      tokens(
        30,
        () => 3000,
        (index) => `Voici la phrase traduite numéro ${index}. `,
      ),
      whole({ response: answers.EN }),
    ],
  },
  'sources-lost': {
    raised: [
      sourceless({ abstained: false }),
      sourceless({ filter_labels: [] }),
      enveloped({ source_documents: [source('f-1', 'error')] }),
    ],
    missed: [
      sourceless(),
      sourceless({ abstained: true }),
      sourceless({ abstained: null, filter_labels: [] }),
    ],
  },
  'filter-ignored': {
    raised: [
      enveloped({ filter_labels: [] }, { category: 'Identity' }),
      enveloped({}, { category: 'Tax' }),
    ],
    missed: [
      enveloped({ filter_labels: [] }),
      enveloped({}, { category: 'identity' }),
      enveloped({}, { category: 'General' }),
      enveloped({ filter_labels: ['Land tax'] }, { category: 'Tax' }),
    ],
  },
  'query-translation-failed': {
    raised: [enveloped({ query_translation_status: 'fallback_timeout' })],
    missed: [enveloped({ query_translation_status: 'passthrough_english' })],
  },
};

const codesOf = (recording) => readTurn(recording).findings.map(({ code }) => code);
const numbered = (recordings) => recordings.map((recording, index) => [index + 1, recording]);

describe.each(Object.entries(cases))('%s', (code, { raised, missed }) => {
  test.each(numbered(raised))('is raised by case %i', (_, recording) => {
    expect(codesOf(recording)).toContain(code);
  });

  test.each(numbered(missed))('is not raised by near miss %i', (_, recording) => {
    expect(codesOf(recording)).not.toContain(code);
  });
});

test.each(findingCodes)('%s is in the manual, under its severity and with its owner', (code) => {
  const { findings } = readTurn(cases[code].raised[0]);
  const { severity, basis, owner } = findings.find((finding) => finding.code === code);
  const manual = readFileSync(new URL('../../docs/findings.md', import.meta.url), 'utf8');
  const sections = manual.toLowerCase().split('\n### ');
  const lines = sections.find((section) => section.startsWith(severity)).split('\n');
  const row = lines.find((line) => line.startsWith(`| \`${code}\``));
  expect(row).toContain(owner);
  expect(row.includes('(suspected)')).toBe(basis === 'suspected');
});

test.each(Object.entries(answers))('a good answer in %s has no finding', (language, text) => {
  expect(codesOf(askedIn(language, `${text}\n\n${text}`))).toEqual([]);
});

test('of the stream cases with no exact finding, only the one that ends early raises any', () => {
  const alarms = streamCases()
    .filter((streamed) => streamed.expect.findings.length === 0)
    .flatMap(({ file, recording }) => codesOf(recording).map((code) => `${file} ${code}`));
  expect(alarms).toEqual(['opea-1.5-llm-early-eof.sse maybe-truncated']);
});

test('a finding points to its frames and to its place in the answer', () => {
  const [leak] = readTurn(saying(['Pay.', ' [[CO', 'NF:8', '5]]', ' Bye.'])).findings;
  expect(leak).toMatchObject({ frames: [1, 2, 3], spans: [{ start: 5, end: 16 }] });

  const { answer, findings } = readTurn(streamCase('opea-1.3-llm-error-frame').recording);
  const [{ start, end }] = findings[0].spans;
  expect(answer.slice(start, end)).toBe('{"error":{"message":"out of memory","code":500}}');
});

test('findings are ranked by severity, and a cause before its symptoms', () => {
  const envelope = { source_documents: [], is_grounded: false, abstained: false };
  expect(codesOf(saying('A.\n\n\nUSER: B.', { envelope, times: [9000] }))).toEqual([
    'marker-leak',
    'sources-lost',
    'not-grounded',
    'slow-start',
    'blank-run',
  ]);
});

describe('the verdict', () => {
  test('takes its one sentence and next step from the first finding', () => {
    const { verdict, findings } = readTurn(saying('A.\nUSER: B.', { times: [9000] }));
    const [{ message, nextStep }] = findings;
    expect(findings.map(({ code }) => code)).toEqual(['marker-leak', 'slow-start']);
    expect(verdict).toEqual({ tone: 'fault', label: '1 fault', headline: message, nextStep });
  });

  test('puts an outcome other than complete before any finding', () => {
    const { verdict, problem } = readTurn(frames([chunk('USER: B')]));
    expect(verdict).toMatchObject({ label: 'Cut off', nextStep: problem.nextStep });
  });

  test('stays good, with no next step, over a minor finding', () => {
    expect(readTurn(saying('A.\n\n\nB.')).verdict).toMatchObject({ tone: 'good', nextStep: null });
  });
});
