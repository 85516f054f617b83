import { createElement, Fragment, type ReactNode } from 'react';
import { english, languageOf, speak } from '#contract/locale';
import type { ValuesFor } from '#contract/phrase';
import { fill, t as label } from '#contract/word';

// Modules that import this one wait here, so that they may word labels as they load.
const locale = 'location' in globalThis && new URLSearchParams(location.search).get('locale');
if (locale && locale !== english) {
  await speak(locale);
  document.documentElement.lang = languageOf(locale);
}

export const t = label;

const mark = '\uE000';

/** A sentence with elements among its values, wherever its translation puts them. */
export function rich<const Pattern extends string>(
  pattern: Pattern,
  ...[given]: ValuesFor<Pattern, ReactNode>
): ReactNode {
  const values: Record<string, ReactNode> = given ?? {};
  const marks = Object.entries(values).map(
    ([name, value]) => [name, typeof value === 'number' ? value : `${mark}${name}${mark}`] as const,
  );
  const pieces = fill(pattern, Object.fromEntries(marks)).split(mark);
  return createElement(
    Fragment,
    null,
    ...pieces.map((piece, at) => (at % 2 ? values[piece] : piece)),
  );
}
