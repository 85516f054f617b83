import { expect, test } from 'vitest';
import { when } from './when';

test('a date is its whole local day, and an instant includes itself', () => {
  const [since, until] = [18, 19].map((day) => new Date(2026, 11, day).getTime());
  expect(when('2026-12-18')).toEqual({ since, until });
  const nine = Date.UTC(2026, 11, 18, 9);
  expect(when('2026-12-18T12:00:00+03:00')).toEqual({ since: nine, until: nine + 1 });
  expect(when('7D', nine).since).toBe(Date.UTC(2026, 11, 11, 9));
});

test.each(['', '7', 'Friday', '2026-02-30', '2026-13-01', '03/04/2026', '2026-12-18T25:00'])(
  '%j is refused',
  (word) => expect(() => when(word)).toThrow('such as 7d'),
);
