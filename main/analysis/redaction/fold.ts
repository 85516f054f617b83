import { asciiDigit } from '../ascii-digit';
import { replaced, type MappedText } from './mapped-text';

/** Only in a long run: alone they are words, and parts of names. */
const chineseNumber = /[〇零一二三四五六七八九][〇零一二三四五六七八九 -]{6,100}/g;
const chineseDigit = (digit: string) => String(Math.max(0, '〇一二三四五六七八九'.indexOf(digit)));

const lookalikes: Record<string, string> = { '−': '-', '٫': '.', '٬': ',', '’': "'" };
/** Direction marks and joiners, accents, and Arabic's vowel signs and stretching. */
const unseen = /\p{Cf}|[\u0300-\u036f]|[\u064b-\u0652]|\u0640/gu;

function foldCharacter(character: string): string {
  if (/\p{Nd}/u.test(character)) return asciiDigit(character);
  if (/\p{Pd}/u.test(character)) return '-';
  // A footnote mark or a fraction is no further digit of the number before it.
  if (/\p{No}|…/u.test(character)) return character;
  return lookalikes[character] ?? character.normalize('NFKD').replace(unseen, '');
}

/** One spelling for what reads alike: ASCII digits, spaces and dashes, and no accents. */
export function fold(source: MappedText): MappedText {
  const known = new Map<string, string>();
  const plain = replaced(source, /\P{ASCII}/gu, (character) => {
    const folded = known.get(character) ?? foldCharacter(character);
    known.set(character, folded);
    return folded;
  });
  // At the same length, so the offsets hold.
  const text = plain.text.replace(chineseNumber, (run) => run.replace(/[^ -]/g, chineseDigit));
  return { ...plain, text };
}
