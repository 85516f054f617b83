import { expect, test } from 'vitest';
import { readOverrides } from './overrides-draft';

test('reads numbers as people type them, and leaves blanks out', () => {
  expect(
    readOverrides({ k: ' 8 ', top_n: '', temperature: '0,7', top_p: '.5', search_start: 'node' }),
  ).toEqual({
    overrides: { k: 8, temperature: 0.7, top_p: 0.5, search_start: 'node' },
    errors: {},
  });
});

test('names each field that the server would refuse', () => {
  expect(readOverrides({ k: '0', top_n: '2.5', top_p: '2', max_tokens: '1,000' }).errors).toEqual({
    k: 'The value of “k” must be at least 1.',
    top_n: 'The value of “top_n” must be a whole number.',
    top_p: 'The value of “top_p” can be at most 1.',
    max_tokens: 'The value of “max_tokens” must be a number.',
  });
});
