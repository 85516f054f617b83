/** These join the parts of a name, or stand before it, and name nobody. */
const particles = new Set(
  'al and ben bin binti da das de del der di do dos dr du el ibn la le miss mr mrs ms of the van von wa بن ابن بنت ابو عبد'.split(
    ' ',
  ),
);

/** Names that are also everyday words of an answer. Written small, they are those words. */
const everydayWords = new Set(
  'an april august bill black brown can day faith fee gift grace green hope june law long march mark may page post price rose so white will young'.split(
    ' ',
  ),
);

export interface NameParts {
  anyCase: string[];
  capitalised: string[];
}

/** The parts of marked names, which may stand alone. An address or a number goes only whole. */
export function namePartsOf(marked: readonly string[]): NameParts {
  const parts = marked
    .filter((name) => /^[\p{L}\p{M}\s.'’-]+$/u.test(name))
    .map((name) => name.toLowerCase().split(/[\s.-]+/))
    .filter((words) => words.length > 1)
    .flat()
    .filter((part) => part.length > 1 && !particles.has(part));
  return {
    anyCase: parts.filter((part) => !everydayWords.has(part)),
    capitalised: parts
      .filter((part) => everydayWords.has(part))
      .map((part) => part.charAt(0).toUpperCase() + part.slice(1)),
  };
}
