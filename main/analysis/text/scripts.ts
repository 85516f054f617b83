const patterns = {
  Latin: /\p{sc=Latin}+/gu,
  Cyrillic: /\p{sc=Cyrillic}+/gu,
  Arabic: /[\p{sc=Arabic}&&\p{L}]+/gv,
  Han: /\p{sc=Han}+/gu,
  Kana: /[\p{sc=Hiragana}\p{sc=Katakana}]+/gu,
  Hangul: /\p{sc=Hangul}+/gu,
  Thai: /[\p{sc=Thai}--[\p{N}\p{S}]]+/gv,
  Bengali: /[\p{sc=Bengali}--[\p{N}\p{S}]]+/gv,
  Devanagari: /[\p{sc=Devanagari}--\p{N}]+/gv,
  Hebrew: /\p{sc=Hebrew}+/gu,
  Ethiopic: /\p{sc=Ethiopic}+/gu,
};

export type Script = keyof typeof patterns;

/** One of these characters says about as much as three letters. */
const weights: Partial<Record<Script, number>> = { Han: 3, Hangul: 2, Kana: 2, Ethiopic: 2 };

const scripts = Object.keys(patterns) as Script[];

export const hasOtherScript = (text: string) => /[\u0400-\u1cff\u3040-\ud7af]/.test(text);

/** How much of a text is in a script, in letters or their worth. */
export function amountOf(text: string, script: Script): number {
  const letters = text.length - text.replace(patterns[script], '').length;
  return letters * (weights[script] ?? 1);
}

/** The script that most of a text is in. Latin names are common in all, so Latin counts for less. */
export function mainScript(text: string): Script {
  if (!hasOtherScript(text)) return 'Latin';
  const shares = scripts.map((script) => amountOf(text, script) / (script === 'Latin' ? 2 : 1));
  return scripts[shares.indexOf(Math.max(...shares))] ?? 'Latin';
}

/** Each stretch of letters in one script, in order. */
export const scriptRuns = (text: string) =>
  scripts
    .flatMap((script) =>
      Array.from(text.matchAll(patterns[script]), ({ 0: run, index }) => ({ script, run, index })),
    )
    .sort((a, b) => a.index - b.index);
