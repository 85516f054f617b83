import { languageNames } from '#contract/languages';
import { scoresOf } from './language/trigrams';

const sampleLength = 2000;
const fewestLetters = 70;
/** Below this lead over the next language, franc is wrong for about one short text in 50. */
const smallestLead = 0.04;

const countOf = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Code and addresses look English in any language. */
const proseOf = (text: string) =>
  text.slice(0, sampleLength).replace(/```[^]*?(?:```|$)|`[^`\n]*`|https?:\/\/[!-~]+/g, ' ');

/** The upper-case code of a text's language; null where it is short, unclear or in another one. */
export function detectLanguage(text: string): string | null {
  const written = proseOf(text);
  const latin = countOf(written, /\p{Script=Latin}/gu);
  // A Chinese character says about as much as three letters.
  const other =
    countOf(written, /[\p{L}\p{M}]/gu) - latin + 2 * countOf(written, /\p{Script=Han}/gu);
  // Answers in other scripts quote Latin names of forms and offices, and those must not decide.
  const mixed = other > latin / 4;
  if ((mixed ? other : latin) < fewestLetters) return null;
  const prose = mixed ? written.replace(/\p{Script=Latin}+/gu, ' ') : written;

  const [[best, top] = ['', 0], [, next] = ['', 0]] = scoresOf(prose);
  return best in languageNames && top - next >= smallestLead ? best : null;
}
