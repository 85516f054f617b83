import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { chunk, streamCase, streamCases } from '../protocol/fixtures/recordings';
import { rules } from './diagnose';
import { answers } from './fixtures/answers';
import { askedIn, frames, saying } from './fixtures/replies';
import { readTurn } from './read-turn';
import { supportRules } from './support/support-findings';

const codesOf = (recording) => readTurn(recording).findings.map(({ code }) => code);

test.each([...rules, ...supportRules])(
  '$code is in the manual, under its severity and with its owner',
  (rule) => {
    const manual = readFileSync(new URL('../../docs/findings.md', import.meta.url), 'utf8');
    const sections = manual.toLowerCase().split('\n### ');
    const lines = sections.find((section) => section.startsWith(rule.severity)).split('\n');
    const row = lines.find((line) => line.startsWith(`| \`${rule.code}\``));
    expect(row).toContain(rule.owner);
    expect(row.includes('(suspected)')).toBe(rule.basis === 'suspected');
  },
);

test('the rules are listed by severity', () => {
  const ranks = rules.map(({ severity }) => ['fault', 'warning', 'minor'].indexOf(severity));
  expect(ranks).toEqual(ranks.toSorted());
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
    const { verdict, findings } = worded(readTurn(saying('A.\nUSER: B.', { times: [9000] })));
    const [{ message, nextStep }] = findings;
    expect(findings.map(({ code }) => code)).toEqual(['marker-leak', 'slow-start']);
    expect(verdict).toEqual({ tone: 'fault', label: '1 fault', headline: message, nextStep });
  });

  test('puts an outcome other than complete before any finding', () => {
    const { verdict, problem } = worded(readTurn(frames([chunk('USER: B')])));
    expect(verdict).toMatchObject({ label: 'Cut off', nextStep: problem.nextStep });
  });

  test('stays good, with no next step, over a minor finding', () => {
    expect(readTurn(saying('A.\n\n\nB.')).verdict).toMatchObject({ tone: 'good', nextStep: null });
  });
});
