import { expect, test } from 'vitest';
import { readShare } from '#contract/share';
import { decide } from './gate';

test.each([
  [{ passed: 8, changed: 1, fixed: 1 }, '100%', 0, true],
  [{ passed: 9, failed: 1 }, '100%', 0, false],
  [{ passed: 9, failed: 1 }, '0.9', 0, true],
  [{ passed: 57, regressed: 43 }, '57%', 0, true],
  [{ passed: 8, failed: 1, unjudged: 1 }, '90%', 0, false],
  [{ passed: 9, unasked: 1 }, '50%', 1, false],
  [{ passed: 5, unjudged: 5 }, '0,5', 0, true],
  [{ passed: 4, unjudged: 6 }, '10%', 0, false],
  [{}, '0', 0, false],
])('%j, at %s with %i answers lacking, passes: %s', (counts, share, lacking, passed) => {
  const results = Object.entries(counts).flatMap(([status, count]) =>
    Array(count).fill({ status }),
  );
  const run = { total: results.length, answered: results.length - lacking };
  expect(decide({ ...run, gate: { minPass: readShare(share) } }, results).passed).toBe(passed);
});

test.each(['90', '101%', '-1', '', '%', 'most'])('%j is no share', (written) => {
  expect(readShare(written)).toBeNull();
});
