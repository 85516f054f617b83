import { languageNames } from '#contract/languages';

/** The 14 languages for a `Select`, after a choice for "none", and with `current` if it is another. */
export const languageOptions = (noneLabel: string, current?: string | null): [string, string][] => [
  ['', noneLabel],
  ...Object.entries(current ? { [current]: current, ...languageNames } : languageNames).sort(
    ([, a], [, b]) => a.localeCompare(b),
  ),
];
