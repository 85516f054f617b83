import { anyOf, joined, matchesIn } from './spans';
import { strayScriptIn } from './stray-script';

const { raw } = String;

/** A continuation byte of UTF-8, as Windows-1252 or Latin-1 shows it. */
const tail = raw`[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]`;

const decodedTwice = anyOf(
  'gu',
  // “IRMÃ” in quotation marks is Portuguese.
  raw`(?!(?<=\p{Lu})Ã[\xa0»”’…–—®™](?!\p{L}))Ã${tail}|(?<=\p{Ll} ?)Ã(?= )`,
  raw`Â[\xa0-\xbf]|Å[“’¡¾]|â€${tail}?|â[‚„†ˆ‰œ–—˜\x80\x82]${tail}|ðŸ${tail}{0,2}|ï¿½|ï»¿|ï¼${tail}`,
  // One such pair or triple can be a letter before a quotation mark; two in a row cannot.
  raw`(?:[Ä-ß]${tail}|[à-ï]${tail}{2}){2,}`,
  // The same through the code pages of Cyrillic, the Macintosh and Chinese.
  raw`(?:Р[°-їµ¶·»±]|С[Ђ-Џђ-џ‚„…†‡€‰‹]){3,}|вЂ.|‚Ä[ôúùìî¶]|(?<=\p{L})√[©®†ß£°≥±º§∂≠]|锟斤拷`,
);

const escapes = [
  // One alone between two spaces is only mentioned.
  /(?!(?<= )\\\w{3,5} )(?:\\u[\da-fA-F]{4}|\\U000[\da-fA-F]{5}|\\x[\da-fA-F]{2})+|(?:\\[23][0-7]{2}){2,}/g,
  // Not the start of a LaTeX command or of a folder's name.
  /(?:\\r)?(?:\\n){2,}|(?<=[.:!?。])\\[nt]|(?!(?<=\w )\\n [a-z])(?:\\r)?\\n(?![a-z])|\\"[^"\\\n]{1,80}\\"/g,
  // The page decodes an entity once, so only a second layer shows.
  /&amp;(?:#\d{2,5}|#x[\da-f]{2,4}|amp|lt|gt|quot|apos|nbsp|[a-z](?:acute|grave|uml|circ|tilde|cedil));/gi,
  /%[C-E][\dA-F](?:%[89AB][\dA-F])+/g,
  /[\p{Cc}--[\t\n\r\f\v]]+/gv,
];

const tokenizerSymbols = [
  /▁(?=[\p{L}\d])|(?:<0x[\dA-F]{2}>)+|<\/w>|(?<=\p{L})@@ (?=\p{L})|(?<=\p{L} )##(?=\p{Ll})/gu,
  // Maltese begins words with these two letters, and has them among capitals.
  /(?<=[\p{Ll}\d.,:!?])[ĠĊ]+|Ġ(?=[a-z]{1,20} Ġ)|(?<=Ġ[a-z]{1,20} )Ġ/gu,
];

const abbreviation = 'etc|approx|dept|tel|ref|art|sec|vol|max|min|incl|bzw|www';
const nameEnding = 'Com|Net|Org|Gov|Go|Co|Io|Js|Pdf|Docx?|Xlsx?|Txt|Html|Id';
const nextSentence = raw`(?!(?:${nameEnding})\b)(?:\p{Lu}[\p{Ll}'’]{1,24}|[IA]|█{2,60}),?(?= [\p{L}\d█])`;

const glued = [
  anyOf(
    'gu',
    raw`[.!?](?=[\p{Lu}█])(?<=(?:^|[\s'’])(?!(?:${abbreviation})\.)(?:\p{Ll}{2,30}|(?<=[\p{L}█] )(?:\d{2,9}|█{2,60}|\p{Lu}\p{Ll}{4,30}))[.!?])${nextSentence}`,
  ),
  // English that has lost all its spaces.
  /\b(?=[A-Za-z]{0,60}?(?:you|the|with)[a-z]{0,60}?(?:you|the|can|and|any))[A-Z]?[a-z]{32,}/g,
];

export type GarblingKind = keyof ReturnType<typeof garblingIn>;

/** Text that was damaged on its way, by the kind of damage. */
export const garblingIn = (text: string) => ({
  decodedTwice: joined(matchesIn(text, [decodedTwice])),
  replaced: matchesIn(text, [/\ufffd+/g]),
  escapes: joined(matchesIn(text, escapes)),
  tokenizer: joined(matchesIn(text, tokenizerSymbols)),
  strayScript: joined(strayScriptIn(text)),
  glued: joined(matchesIn(text, glued)),
});
