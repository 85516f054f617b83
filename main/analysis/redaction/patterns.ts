import type { SecretKind } from '#contract/escalation';
import { fold } from './fold';
import { unmapped } from './mapped-text';
import { namePartsOf } from './name-parts';

// These read folded text. Each starts at a fixed sign and looks a bounded way back, or else
// consumes all that it scans, so that time stays linear. The first group, if any, is the secret.

export type Pattern = readonly [SecretKind, RegExp];

const pattern = (kind: SecretKind, flags: string, ...parts: string[]): Pattern => [
  kind,
  new RegExp(parts.join(''), `dg${flags}`),
];

const value = String.raw`[^\s"'<>&,;()[\]{}\\█]`;
const assigned = String.raw`["']? ?[:=] ?["']?`;
const isCode = String.raw` is (?=[a-z]{0,30}\d)`;

export const credentialPatterns = [
  pattern(
    'signed-url',
    'i',
    String.raw`[?&;#](?:[\w-]{0,30}(?:signature|token|credential|secret|key|keyid|key-pair-id|accessid)`,
    String.raw`|sig|policy|hmac|hash|md5|jwt|auth|code)=([^\s"'<>&#)\]\\█]+)`,
  ),
  pattern('token', '', String.raw`eyJ[\w-]{8,}(?:\.[\w-]+){0,4}`),
  pattern(
    'token',
    '',
    String.raw`\b(?:(?:sk|glpat|xox[a-z])-|(?:hf|gh[opsu]|glsa)_|AKIA)[\w-]{16,}`,
  ),
  pattern(
    'token',
    'i',
    String.raw`\b(?:bearer|basic) ((?=[\w.~+/-]{0,40}[\d=]|\w{20})[\w.~+/=-]{8,})`,
  ),
  pattern('token', '', String.raw`://([^\s/:@█]{1,100}:[^\s/@]{1,200})@`),
  pattern(
    'token',
    'i',
    `(?:password|passwd|secret|token|api[ _-]?key)(?:${assigned}|${isCode})`,
    `(?!bearer |basic |null|true|false)(${value}{4,})`,
  ),
];

/** In scripts without spaces, the sentence around an address is no part of it. */
const spaced = String.raw`[[\p{L}\p{M}\d]--[\p{sc=Han}\p{sc=Thai}\p{sc=Hiragana}\p{sc=Katakana}]]`;
const label = String.raw`(?:[${spaced}\-]{1,63}|[\p{L}\p{M}]{1,16})`;

export const personalPatterns = [
  pattern(
    'email',
    'v',
    String.raw`@(?<=((?:${spaced}|_)[${spaced}._%+'\-]{0,63}|[\p{L}\p{M}]{1,16})@)`,
    // Not a URL's password and host.
    String.raw`(?<!://[^\s:@\/]{1,100}:[^\s@\/]{1,200}@)`,
    // With no dot too: the answer may be cut off there.
    String.raw`(?=[\d.\-]{0,63}\p{L})${label}(?:\.${label}){0,8}`,
  ),
  // GENIE.AI names a user `issuer#subject`.
  pattern('user-id', '', String.raw`/realms/[\w-]{1,64}#([\w:-]+)`),
  pattern('user-id', '', String.raw`\busers/((?=[\w-]{0,64}\d)[\w-]+)`),
  pattern(
    'user-id',
    'i',
    String.raw`(?:user[ ._-]?(?:id|name)|citizen[ ._-]?id|"sub")(?:${assigned}|${isCode})(?!null)`,
    `(${value}+)(?<![.!?])`,
  ),
];

/** Letters of the scripts whose words stand apart. Arabic and Bengali attach their particles. */
const wordLetter = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;
const isWordLetter = new RegExp(wordLetter, 'u');

function edgeOf(character = ''): string {
  if (/\d/.test(character)) return String.raw`\d`;
  return isWordLetter.test(character) ? wordLetter : '[]';
}

/** Finds these words whole, whatever their case, accents, digits and spacing. */
export function wordPattern(kind: SecretKind, words: readonly string[]): Pattern[] {
  const alternatives = words
    .map((word) => fold(unmapped(word)).text.trim())
    .filter((word) => word !== '')
    .sort((a, b) => b.length - a.length)
    .map((word) => {
      const literal = word.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&').replace(/\s+/g, '[\\s+_-]{1,8}');
      return `(?<!${edgeOf(word[0])})${literal}(?!${edgeOf(word.at(-1))})`;
    });
  return alternatives.length > 0 ? [pattern(kind, 'iu', alternatives.join('|'))] : [];
}

/** Marked words, and the parts of marked names. Beside a day or a year, "May" is a month. */
export function markedPatterns(words: readonly string[]): Pattern[] {
  const { anyCase, capitalised } = namePartsOf(words);
  const alone = String.raw`(?<!\d(?:st|nd|rd|th)? )\b(?:${capitalised.join('|')})\b(?! \d)`;
  return [
    ...wordPattern('word', [...words, ...anyCase]),
    ...(capitalised.length > 0 ? [pattern('word', '', alone)] : []),
  ];
}

/** Finds again the letters and digits of what was found elsewhere, however they are spaced. */
export function respelledPattern(kind: SecretKind, secrets: readonly string[]): Pattern[] {
  const alternatives = secrets.flatMap((secret) => {
    const characters = fold(unmapped(secret)).text.match(/[\p{L}\p{M}\d]/gu) ?? [];
    if (characters.length === 0) return [];
    const spaced = characters.join('[\\s!-/:-@[-`{-~]{0,3}');
    return `(?<!${edgeOf(characters[0])})${spaced}(?!${edgeOf(characters.at(-1))})`;
  });
  return alternatives.length > 0 ? [pattern(kind, 'iu', alternatives.join('|'))] : [];
}
