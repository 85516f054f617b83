import { francAll } from 'franc-min';

/** franc's codes for the GENIE.AI languages that it knows. It cannot tell Malay from Indonesian. */
const ourCodes = new Map(
  Object.entries({
    arb: 'AR',
    ben: 'BN',
    cmn: 'ZH',
    deu: 'DE',
    eng: 'EN',
    fra: 'FR',
    ind: 'ID',
    zlm: 'ID',
    por: 'PT',
    rus: 'RU',
    spa: 'ES',
    swh: 'SW',
    tha: 'TH',
  }),
);

export const detectableLanguages: ReadonlySet<string> = new Set(ourCodes.values());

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

  // All of franc's languages compete: held to ours, it would call Sesotho or Italian one of them.
  const ranked = francAll(prose).map(([code, score]) => ({ code: ourCodes.get(code), score }));
  const best = ranked[0];
  if (!best?.code) return null;
  const next = ranked.find(({ code }) => code !== best.code);
  return best.score - (next?.score ?? 0) >= smallestLead ? best.code : null;
}
