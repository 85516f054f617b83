import { memoize } from 'es-toolkit';

/** Unicode lays out every script's digits in runs of ten, from zero. */
export const asciiDigit = memoize((digit: string) => {
  const codePoint = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(codePoint - before - 1))) before++;
  return String(before % 10);
});
