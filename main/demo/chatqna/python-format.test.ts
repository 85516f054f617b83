import { expect, test } from 'vitest';
import { bytesLiteral, pythonJson } from './python-format';

test.each([
  ["Here's ", `b"Here's "`],
  [`it's "x"`, String.raw`b'it\'s "x"'`],
  ['a\nb\t\\n', String.raw`b'a\nb\t\\n'`],
  ['é€', String.raw`b'\xc3\xa9\xe2\x82\xac'`],
])('%j is written as Python writes its bytes', (text, literal) => {
  expect(bytesLiteral(text)).toBe(literal);
});

test('JSON is spaced and escaped as Python does it', () => {
  expect(pythonJson({ a: ['é,\n b', 1], b: [] })).toBe(
    String.raw`{"a": ["\u00e9,\n b", 1], "b": []}`,
  );
});
