import type { Quantity } from './format';

/**
 * Something to say, by id, with its values. It is passed and stored in this form, and worded
 * where it is shown. `message` is its English pattern, in ICU MessageFormat; it travels along so
 * that a stored phrase can still be read after its id has left the code.
 */
export interface Phrase {
  id: string;
  message: string;
  values?: Record<string, PhraseValue>;
}

/** A list is worded as "a, b and c". */
export type PhraseValue = Words | number | Quantity | readonly Words[];

/** A phrase, or text that stays as it is: a server's, a person's, or a sentence of format 1. */
export type Words = Phrase | string;

type Selector = 'one' | 'other' | `=${number}`;

type NameAt<Text extends string> = Text extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;

/** The names in braces. A brace that opens a branch of a plural holds text, not a name. */
type NamesIn<Pattern extends string> = Pattern extends `${infer Before}{${infer Rest}`
  ? | (Before extends `${string}${'plural,' | '}'} ${Selector} ` ? never : NameAt<Rest>)
    | NamesIn<Rest>
  : never;

/** The arguments after a pattern: none, or exactly the values that it names. */
export type ValuesFor<Pattern extends string, Value> = [NamesIn<Pattern>] extends [never]
  ? []
  : [values: { [Name in NamesIn<Pattern>]: Value }];

type PhraseFor<Pattern extends string> = [NamesIn<Pattern>] extends [never]
  ? Phrase
  : (values: { [Name in NamesIn<Pattern>]: PhraseValue }) => Phrase;

/**
 * Gives each pattern the id `scope.key`. A pattern with no values becomes a phrase, and one with
 * values becomes a function that takes exactly those.
 */
export function definePhrases<const Patterns extends Record<string, string>>(
  scope: string,
  patterns: Patterns,
): { [Key in keyof Patterns]: PhraseFor<Patterns[Key]> } {
  const entries = Object.entries(patterns).map(([key, message]) => {
    const phrase = { id: `${scope}.${key}`, message };
    return [key, message.includes('{') ? (values: object) => ({ ...phrase, values }) : phrase];
  });
  return Object.fromEntries(entries) as { [Key in keyof Patterns]: PhraseFor<Patterns[Key]> };
}

const joints = definePhrases('joint', {
  sentences: '{first} {rest}',
  more: '{count, number} more',
});

/** Whole sentences, one after another. Those that are absent are left out. */
export function sentences<First extends Words>(
  first: First,
  ...more: (Words | null | undefined | false)[]
): First | Phrase {
  return more.reduce<First | Phrase>(
    (soFar, next) => (next ? joints.sentences({ first: soFar, rest: next }) : soFar),
    first,
  );
}

/** The start of a long list, for "a, b, c and 4 more". */
export const firstFew = (items: readonly Words[], shown = 3): Words[] =>
  items.length > shown
    ? [...items.slice(0, shown), joints.more({ count: items.length - shown })]
    : [...items];
