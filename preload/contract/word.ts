import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { memoize } from 'es-toolkit';
import { spell } from './format';
import { perLocale, translated } from './locale';
import type { PhraseValue, ValuesFor, Words } from './phrase';

const compile = memoize((pattern: string) => compileMessage(pattern));
const i18n = perLocale((locale) =>
  setupI18n({ locale, messages: { [locale]: {} } }).setMessagesCompiler(compile),
);
const lists = perLocale((locale) => new Intl.ListFormat(locale));

const isList = (value: PhraseValue): value is readonly Words[] => Array.isArray(value);

function wordValue(value: PhraseValue): string | number {
  if (typeof value !== 'object') return value;
  if (isList(value)) return lists().format(value.map(word));
  return 'spelling' in value ? spell(value) : word(value);
}

/** Fills in the translation of an English pattern. */
export function fill(pattern: string, values: Record<string, PhraseValue> = {}): string {
  const message = translated(pattern);
  if (!message.includes('{')) return message;
  const worded = Object.entries(values).map(([name, value]) => [name, wordValue(value)] as const);
  return i18n()._('phrase', Object.fromEntries(worded), { message });
}

/** For the edges alone: the window, the terminal and exported files. */
export const word = (words: Words): string =>
  typeof words === 'string' ? words : fill(words.message, words.values);

/** A label that an edge writes by itself. The pattern is a literal, so that it can be extracted. */
export const t = <const Pattern extends string>(
  pattern: Pattern,
  ...[values]: ValuesFor<Pattern, PhraseValue>
): string => fill(pattern, values);
