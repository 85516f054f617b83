import fc from 'fast-check';
import { expect, test } from 'vitest';
import { definePhrases, firstFew, sentences } from './phrase';
import { word } from './word';

const says = definePhrases('test', {
  plain: 'Nothing was found.',
  quoting: 'The server said “{text}”.',
  faults: '{count, plural, one {# fault} other {# faults}} in {places}.',
});

test('a phrase has an id, and survives being stored', () => {
  const phrase = says.faults({ count: 1200, places: firstFew(['a', 'b', 'c', 'd', 'e']) });
  expect(phrase.id).toBe('test.faults');
  expect(word(JSON.parse(JSON.stringify(phrase)))).toBe('1,200 faults in a, b, c and 2 more.');
});

test('a stored sentence shows as it is', () => {
  expect(word('Cut off {here}')).toBe('Cut off {here}');
});

test('sentences leave out those that are absent', () => {
  expect(word(sentences(says.plain, null, 'Try again.'))).toBe('Nothing was found. Try again.');
});

test('a value stays text, whatever it holds', () => {
  const piece = fc.constantFrom(
    '{text}',
    '#',
    "'",
    '\\u00e9',
    '\\x41',
    '\\',
    '\\n',
    ' ',
    'é',
    '$&',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => {
      expect(word(sentences(says.quoting({ text }), 'End.'))).toBe(
        `The server said “${text}”. End.`,
      );
    }),
  );
});
