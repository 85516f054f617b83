import { upperFirst } from 'es-toolkit';
import { languageName, languageNames } from '#contract/languages';
import { word } from '#contract/word';

/** The 14 languages for a `Select`, after a choice for "none", and with `current` if it is another. */
export const languageOptions = (noneLabel: string, current?: string | null): [string, string][] => [
  ['', noneLabel],
  ...[...new Set([...Object.keys(languageNames), ...(current ? [current] : [])])]
    .map((code): [string, string] => [code, upperFirst(word(languageName(code)))])
    .sort(([, a], [, b]) => a.localeCompare(b)),
];
