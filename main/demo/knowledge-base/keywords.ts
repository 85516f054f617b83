const stopWords = new Set(
  `a about am an and any are as at be by can could did do does for from get have hello how i if in
  is it long me much must my need of on or our please s should take tell that the there these they
  this to want was we what when where which who why will with would you your`.split(/\s+/),
);

/** Crude, but enough to make “renew”, “renewal” and “renewing” one word. */
const stem = (word: string) => word.replace(/e?s?$|ing$/, '').slice(0, 5);

export const keywordsOf = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => !stopWords.has(word))
    .map(stem);

/** Four matching keywords are a full match, so a long question is not punished for its detail. */
export const keywordsThatCount = (keywords: string[]) => Math.min(keywords.length, 4);
