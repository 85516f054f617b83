import { expect, test } from 'vitest';
import { confidenceOf } from './ranking';

test('confidence weighs scores by their rank', () => {
  expect(confidenceOf([0.91, 0.72, 0.4])).toBe(0.76);
  expect(confidenceOf([])).toBe(0);
});
