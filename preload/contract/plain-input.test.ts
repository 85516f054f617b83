import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseInput, readFields } from './plain-input';
import { sessionDetailsSchema } from './session';

const parse = (schema, input) =>
  parseInput(schema, input, { code: 'bad', nextStep: 'Correct it.' });

const settings = z
  .object({
    idleSeconds: z.int().min(5).max(3600),
    rate: z.number().positive(),
    names: z.array(z.string().min(1)).max(2),
    theme: z.enum(['light', 'dark']),
  })
  .partial();

test.each([
  [{ idleSeconds: 4000 }, 'The value of “idle seconds” can be at most 3,600.'],
  [{ idleSeconds: 1 }, 'The value of “idle seconds” must be at least 5.'],
  [{ idleSeconds: 7.5 }, 'The value of “idle seconds” must be a whole number.'],
  [{ rate: 0 }, 'The value of “rate” must be more than 0.'],
  [{ rate: NaN }, 'The value of “rate” must be a number.'],
  [{ names: ['a', 'b', 'c'] }, 'The list “names” can have at most 2 entries.'],
  [{ names: [''] }, 'The value of “names” is missing or too short.'],
  [{ theme: 'blue' }, 'The value of “theme” must be one of these: light and dark.'],
  [{ names: 'a' }, 'The value of “names” is missing, or not of the kind that is needed.'],
])('%j is refused in plain words', (input, message) => {
  expect(() => parse(settings, input)).toThrow(new RegExp(`^${message}$`));
});

test('a schema’s own sentence is kept, and said once', () => {
  const details = { ticket: 'x'.repeat(101), tags: ['x'.repeat(51), 'y'.repeat(51)] };
  expect(() => parse(sessionDetailsSchema.partial(), details)).toThrow(
    /^The value of “ticket” can have at most 100 characters. A tag can have at most 50 characters.$/,
  );
});

test('a form gets a sentence for each field, and none of them is Zod’s', () => {
  const details = { ticket: 'x'.repeat(101), tags: Array(51).fill('x') };
  expect(readFields(sessionDetailsSchema.partial(), details).errors).toEqual({
    ticket: 'The value of “ticket” can have at most 100 characters.',
    tags: 'A session can have at most 50 tags.',
  });
});
