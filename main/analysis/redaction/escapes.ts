import { decodeHTMLStrict } from 'entities/decode';
import { parseJson } from '../../protocol/json-value';
import { readBytesLiteral, readStringLiteral } from '../../protocol/python-literal';
import { replaced, type MappedText } from './mapped-text';

// The decoder's own readers, given one escape at a time so that each can be traced back.

const utf8Escapes = (mark: string) =>
  String.raw`${mark}[c-f][\da-f](?:${mark}[89ab][\da-f]){1,3}|${mark}[\da-f]{2}`;

const bytesEscape = new RegExp(String.raw`${utf8Escapes(String.raw`\\x`)}|\\.`, 'gi');
const readBytes = (escape: string) => readBytesLiteral(`b'${escape}'`) ?? escape;
const readString = (escape: string) => readStringLiteral(`'${escape}'`) ?? escape;
const readJson = (escape: string) => (parseJson(`"${escape}"`) as string | undefined) ?? escape;

export const unescapeBytes = (content: MappedText) => replaced(content, bytesEscape, readBytes);

export const unescapeString = (content: MappedText) =>
  replaced(content, /\\(?:x[\da-f]{2}|u[\da-f]{4}|U[\da-f]{8}|.)/g, readString);

export const unescapeJson = (content: MappedText) =>
  replaced(content, /\\(?:u[\da-f]{4}|.)/gi, readJson);

const anyEscape = new RegExp(
  String.raw`${utf8Escapes(String.raw`(?:\\x|%)`)}|\\u[\da-f]{4}|\\[nrt\p{P}\p{S}]|&#?[a-z\d]{2,8};`,
  'giu',
);

function readAny(escape: string): string {
  if (escape.startsWith('&')) return decodeHTMLStrict(escape);
  if (/^(?:%|\\x)/.test(escape)) return readBytes(escape.replaceAll('%', '\\x'));
  return /^\\[unrt]/.test(escape) ? readJson(escape) : escape.slice(1);
}

/** One layer of whatever a text may quote: JSON, Python, a URL, HTML or Markdown. */
export const unescapeAny = (text: MappedText) => replaced(text, anyEscape, readAny);
