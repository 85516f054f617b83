import { expect, test } from 'vitest';
import { readPayload } from './read-payload';

test.each([
  '',
  ' fee',
  'é😀█',
  '\ud83d',
  '\\n',
  '\\u00e9',
  '\\',
  '\t',
  '\x7f',
  '"',
  'a","finish_reason":"length',
  'a"}\n',
])('a chunk that holds %j reads the same with and without the short cut', (content) => {
  const written = (space) => `{"type":${space}"chunk","content":"${content}"}`;
  expect(readPayload(written(''))).toEqual(readPayload(written(' ')));
});
