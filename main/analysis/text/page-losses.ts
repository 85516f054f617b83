import type { MarkedToken, Token } from 'marked';
import { isLayoutTag, lexInline } from '#contract/markdown';
import type { Span } from '#contract/finding';
import { lostLines } from './lost-lines';
import { joined } from './spans';

/** A redacted stretch may have been digits. */
const digit = /[\p{Nd}█]/u;
const wordCharacter = /[\p{sc=Latin}\p{sc=Cyrillic}\p{Nd}█]/u;

/** Only text with one of these can lose anything, and the rest is never lexed. */
const atRisk =
  /[\p{L}\p{Nd}█]\*+[\p{L}\p{Nd}█#]|\*[\p{Nd}█]{2,12}[*#]|~|<[A-Za-z/!?]|_[.@]\w|\\[._$#]|\]\([^\s):./#]{1,40}\)/u;

/**
 * Where the page starts a new block, and so ends any emphasis. Each long look back stands after its
 * character, so that it is not tried at every place.
 */
const blockEdges =
  /\n(?=[ \t\r]{0,40}\n|[ \t>]{0,40}(?:[-+*#]|\d{1,9}[.)]|#{2,6})[ \t])|\n(?<=^ {0,3}#{1,6} .{0,300}\n)|\|(?<!\\\|)(?<=^ {0,3}\|.{0,600}\|)/gm;

interface Place extends Span {
  /** The block that the token is in. */
  text: string;
}

function takesMeaningForEmphasis({ text, start, end }: Place, width: number): boolean {
  const [before, first] = [text.charAt(start - 1), text.charAt(start + width)];
  const [last, after] = [text.charAt(end - width - 1), text.charAt(end)];
  if (text[start] === '_') return /^[.@]\w/.test(text.slice(end, end + 2));
  if (digit.test(last) && (digit.test(after) || (after === '#' && width === 1))) return true;
  if (width > 1) return digit.test(before) && /[\p{Nd}*]/u.test(first);
  if (wordCharacter.test(before) && wordCharacter.test(first)) return true;
  // A dial code's own star, unless the same stars stand on both sides of the code.
  const around = text.slice(Math.max(0, start - 3), start + 1);
  const code = /^[\p{Nd}█]{2,12}(?:\*[\w█<>[\] ]{1,24}){0,8}#(\**)/u.exec(
    text.slice(start + 1, start + 240),
  );
  return code !== null && code[1] !== /\*+$/.exec(around)?.[0];
}

/** A closed pair of layout tags is meant as HTML. Any other tag is a word in angle brackets. */
function isMeantAsHtml(tag: string, closed: ReadonlySet<string>): boolean {
  const name = /^<\/?(\w+)/.exec(tag)?.[1]?.toLowerCase() ?? '';
  if (/^<(?:a|img)\s[^>]{0,500}?\b(?:href|src)=|^<\/a>/i.test(tag)) return true;
  return isLayoutTag(tag) && (closed.has(name) || /^(?:br|hr|li|p)$/.test(name));
}

function lossesOf(token: MarkedToken, place: Place, closed: ReadonlySet<string>): Span[] {
  const { text, start, end } = place;
  const width = 'text' in token ? (token.raw.length - token.text.length) / 2 : 0;
  switch (token.type) {
    case 'em':
    case 'strong':
      if (!takesMeaningForEmphasis(place, width)) return [];
      return [
        { start, end: start + width },
        { start: end - width, end },
      ];
    case 'del': {
      const outside = text.charAt(start - 1) + text.charAt(end);
      const isRange =
        width === 1 ? /[\p{L}\p{N}\p{Sc}█]/u.test(outside) : /^\p{Nd}{2}$/u.test(outside);
      return isRange ? [{ start, end }] : [];
    }
    case 'html':
      return isMeantAsHtml(token.raw, closed) ? [] : [{ start, end }];
    case 'escape': {
      const isInPath = /\b[A-Za-z]:(?:\\[A-Za-z\d]+)*$/.test(
        text.slice(Math.max(0, start - 80), start),
      );
      return isInPath && token.text !== '\\' ? [{ start, end: start + 1 }] : [];
    }
    case 'link':
      // “[amount](KES)” becomes a link, and the word in round brackets its address.
      if (/[:./#█]/.test(token.href) || !token.raw.endsWith(')')) return [];
      return [{ start: start + token.text.length + 2, end }];
    default:
      return [];
  }
}

function inlineLosses(text: string, closed: ReadonlySet<string>): Span[] {
  const walk = (tokens: Token[], from: number): Span[] => {
    let end = from;
    return (tokens as MarkedToken[]).flatMap((token) => {
      const start = end;
      end += token.raw.length;
      const own = lossesOf(token, { text, start, end }, closed);
      if (token.type !== 'em' && token.type !== 'strong' && token.type !== 'del') return own;
      return [...own, ...walk(token.tokens, start + (token.raw.length - token.text.length) / 2)];
    });
  };
  return walk(lexInline(text) ?? [], 0);
}

/** Characters with a meaning that the citizen's page, `marked` and then DOMPurify, drops or strikes out. */
export function pageLossesIn(prose: string): Span[] {
  const closed = new Set(
    Array.from(prose.matchAll(/<\/(\w{1,12})>/g), ([, name = '']) => name.toLowerCase()),
  );
  const edges = Array.from(prose.matchAll(blockEdges), ({ index }) => index);
  const inline = [...edges, prose.length].flatMap((end, position) => {
    const offset = (edges[position - 1] ?? -1) + 1;
    const block = prose.slice(offset, end);
    if (!atRisk.test(block)) return [];
    return inlineLosses(block, closed).map((span) => ({
      start: offset + span.start,
      end: offset + span.end,
    }));
  });
  return joined([...inline, ...lostLines(prose)]);
}
