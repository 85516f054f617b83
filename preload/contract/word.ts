import { setupI18n } from '@lingui/core';
import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import { locale } from './format';
import type { PhraseValue, Words } from './phrase';

const i18n = setupI18n({ locale, messages: { [locale]: {} } });
const lists = new Intl.ListFormat(locale);

const compiled = new Map<string, CompiledMessage>();
i18n.setMessagesCompiler((pattern) => {
  const message = compiled.get(pattern) ?? compileMessage(pattern);
  compiled.set(pattern, message);
  return message;
});

const isList = (value: PhraseValue): value is readonly Words[] => Array.isArray(value);

function wordValue(value: PhraseValue): string | number {
  if (typeof value === 'number') return value;
  return isList(value) ? lists.format(value.map(word)) : word(value);
}

/** For the edges alone: the window, the terminal and exported files. */
export function word(words: Words): string {
  if (typeof words === 'string') return words;
  const values = Object.entries(words.values ?? {}).map(
    ([name, value]) => [name, wordValue(value)] as const,
  );
  return i18n._(words.id, Object.fromEntries(values), { message: words.message });
}
