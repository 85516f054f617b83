import { expect, test } from 'vitest';
import { basicChecks } from '#contract/suite';
import { describeCheck } from '#contract/suite-wording';
import { answers } from '../../analysis/fixtures/answers';
import { readTurn } from '../../analysis/read-turn';
import { streamCases } from '../../protocol/fixtures/recordings';
import { abstention, citing, questionOf, seenOf } from '../fixtures/answers';
import { judge } from './judge';
import { observe } from './observation';
import { proposeChecks } from './propose';

const proposed = (...given) => proposeChecks(...given).checks.map(describeCheck);

test('proposes the sources, a confidence and a time with room to vary, and the language', () => {
  expect(proposed(questionOf(), seenOf(answers.EN))).toEqual([
    'completes',
    'has no fault',
    'cites Identity card guide.pdf',
    'confidence at least 0.81',
    'in English',
    'first text within 5 s',
  ]);
});

test('proposes abstaining, but never a language other than the one that was asked for', () => {
  const checks = proposed(questionOf('Quoi ?', { language: 'FR' }), seenOf(answers.EN, abstention));
  expect(checks).toEqual(['completes', 'has no fault', 'abstains', 'first text within 5 s']);
});

test('every known stream passes what is proposed from it', () => {
  for (const { recording } of streamCases()) {
    const seen = observe(readTurn(recording));
    const proposals = proposeChecks(questionOf(), seen).checks.slice(basicChecks.length);
    expect(proposals.flatMap((check) => judge(check, seen) ?? [])).toEqual([]);
  }
});

test('a new baseline replaces proposals, keeps the operator’s checks and respects removals', () => {
  const before = seenOf('Yes.', citing('Guide.pdf', 'Offices.html', 'Fees 2026.xlsx'));
  const edited = [
    ...proposeChecks(questionOf(), before).checks.filter(
      ({ kind, source }) => kind === 'cites' && source !== 'Offices.html',
    ),
    { kind: 'min-confidence', confidence: 0.3 },
  ];
  const after = seenOf('Yes.', citing('Guide.pdf', 'Offices.html', 'Fees 2027.xlsx'));
  expect(proposed(questionOf(), after, { checks: edited, removedChecks: [] }, before)).toEqual([
    'confidence at least 0.3',
    'cites Guide.pdf',
    'cites Fees 2027.xlsx',
  ]);
});
