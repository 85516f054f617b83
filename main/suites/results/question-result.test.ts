import { expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { basicChecks } from '#contract/suite';
import { gateSchema } from '#contract/suite-run';
import { describeGroup, describeStatus } from '#contract/suite-wording';
import { chunk, done, recordingOfFrames } from '../../protocol/fixtures/recordings';
import { abstention, citing, questionOf, seenIn, seenOf } from '../fixtures/answers';
import { questionResult } from './question-result';
import { summarise } from './summarise';

const withFees = seenOf('A fee.', citing('Guide.pdf', 'Fees.xlsx'));
const withoutFees = seenOf('No fee.', citing('Guide.pdf'));
const noEnvelope = seenIn(recordingOfFrames([chunk('300'), done]));
const cut = seenIn(recordingOfFrames([chunk('30')]));
const citesFees = [...basicChecks, { kind: 'cites', source: 'Fees.xlsx' }];

const held = (answers) =>
  answers.map((seen, index) => ({
    seen,
    sessionId: 's',
    turnId: `turn-${index}`,
    settled: true,
    refusals: 0,
  }));
const resultOf = (now, before, checks = citesFees, { gate = {}, repeats = 1 } = {}) =>
  questionResult(
    { key: 1, question: questionOf(), checks },
    { gate: gateSchema.parse(gate), repeats },
    held(now),
    held(before),
  );
const told = ({ status, symptoms }) => [status, ...symptoms.map(({ summary }) => worded(summary))];

test.each([
  ['passed', [withFees], [withFees], []],
  ['passed', [withFees], [], []],
  ['regressed', [withoutFees], [withFees], ['lost Fees.xlsx']],
  ['regressed', [cut], [withFees], ['did not complete (cut)']],
  ['failed', [withoutFees], [], ['did not cite Fees.xlsx']],
  ['failed', [withoutFees], [withFees, withoutFees], ['did not cite Fees.xlsx']],
  ['unjudged', [noEnvelope], [withFees], ['could not be judged: no envelope came']],
  ['fixed', [withFees], [withoutFees], []],
  ['unasked', [], [withFees], []],
])('%# %s', (status, now, before, symptoms) => {
  expect(told(resultOf(now, before))).toEqual([status, ...symptoms]);
});

test('a lost source that no check asks for is told, but fails nothing', () => {
  expect(told(resultOf([withoutFees], [withFees], basicChecks))).toEqual([
    'changed',
    'lost Fees.xlsx',
  ]);
});

test('one bad repeat fails the question, and is the answer that is shown', () => {
  const result = resultOf([withFees, withFees, withoutFees, withFees, withFees], [withFees]);
  expect(describeStatus(result)).toBe('Regressed (4 of 5 passed)');
  expect(result).toMatchObject({ answer: 'No fee.', turn: { turnId: 'turn-2' } });
});

test('regressions come first, and questions are counted by symptom', () => {
  const { results, groups, counts } = summarise([
    resultOf([withFees], []),
    resultOf([cut], []),
    resultOf([withoutFees], [withFees]),
    resultOf([withoutFees], [withFees]),
  ]);
  expect(results.map(({ status }) => status)).toEqual([
    'regressed',
    'regressed',
    'failed',
    'passed',
  ]);
  expect(groups.map(describeGroup)).toEqual([
    '2 questions lost Fees.xlsx',
    '1 question did not complete (cut)',
  ]);
  expect(counts).toEqual({ regressed: 2, failed: 1, passed: 1 });
});

test('a changed figure that no check names is told, and a respelled one is not', () => {
  const against = (answer) =>
    told(resultOf([seenOf(answer)], [seenOf('The fee is 1,500.')], basicChecks));
  expect(against('The fee is 2,000.')).toEqual(['changed', 'changed 1,500 to 2,000']);
  expect(against('The fee is 1500.')).toEqual(['passed']);
});

test('a question that lacks some of its repeats has not passed', () => {
  expect(resultOf([withFees], [], citesFees, { repeats: 3 }).status).toBe('unjudged');
  expect(resultOf([withoutFees], [], citesFees, { repeats: 3 }).status).toBe('failed');
});

test('an abstention fails where an answer is required, unless the question should abstain', () => {
  const [abstained, gate] = [[seenOf('Sorry.', abstention)], { requireAnswer: true }];
  expect(resultOf(abstained, [], basicChecks).status).toBe('passed');
  expect(told(resultOf(abstained, [], basicChecks, { gate }))).toEqual(['failed', 'got no answer']);
  expect(resultOf(abstained, [], [{ kind: 'abstains' }], { gate }).status).toBe('passed');
});
