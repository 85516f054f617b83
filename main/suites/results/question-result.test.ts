import { expect, test } from 'vitest';
import { basicChecks } from '#contract/suite';
import { describeGroup, describeStatus } from '#contract/suite-run';
import { chunk, done, recordingOfFrames } from '../../protocol/fixtures/recordings';
import { citing, questionOf, seenIn, seenOf } from '../fixtures/answers';
import { questionResult } from './question-result';
import { summarise } from './summarise';

const withFees = seenOf('300', citing('Guide.pdf', 'Fees.xlsx'));
const withoutFees = seenOf('250', citing('Guide.pdf'));
const noEnvelope = seenIn(recordingOfFrames([chunk('300'), done]));
const cut = seenIn(recordingOfFrames([chunk('30')]));
const citesFees = [...basicChecks, { kind: 'cites', source: 'Fees.xlsx' }];

const held = (answers) =>
  answers.map((seen, index) => ({ seen, sessionId: 's', turnId: `turn-${index}`, refusals: 0 }));
const resultOf = (now, before, checks = citesFees) =>
  questionResult({ key: 1, question: questionOf(), checks }, held(now), held(before));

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
])('%# %s', (status, now, before, causes) => {
  expect(resultOf(now, before)).toMatchObject({ status, causes });
});

test('a lost source that no check asks for is told, but fails nothing', () => {
  expect(resultOf([withoutFees], [withFees], basicChecks)).toMatchObject({
    status: 'changed',
    causes: ['lost Fees.xlsx'],
  });
});

test('one bad repeat fails the question, and is the answer that is shown', () => {
  const result = resultOf([withFees, withFees, withoutFees, withFees, withFees], [withFees]);
  expect(describeStatus(result)).toBe('Regressed (4 of 5 passed)');
  expect(result).toMatchObject({ answer: '250', turn: { turnId: 'turn-2' } });
});

test('regressions come first, and questions are counted by cause', () => {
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
