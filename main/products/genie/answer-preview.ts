import { decodeHTMLStrict } from 'entities/decode';
import type { MarkedToken, Token } from 'marked';
import { isLayoutTag, lex } from '#contract/markdown';

const previewLength = 300;
/** More than is shown, so that the cut leaves no markup half open within the preview. */
const lexedLength = 2000;

const inline = (tokens: Token[]) => (tokens as MarkedToken[]).map(textOf).join('');

/** What the page sets on lines of their own. */
const apart = (parts: string[], between = ' ') =>
  ` ${parts.filter((part) => part.trim() !== '').join(between)} `;

function textOf(token: MarkedToken): string {
  switch (token.type) {
    case 'table': {
      const rows = [token.header, ...token.rows].map((row) =>
        row.map((cell) => inline(cell.tokens)),
      );
      return apart(
        rows.map((cells) => apart(cells, ', ')),
        ' · ',
      );
    }
    case 'list':
      return apart(
        token.items.map((item) => inline(item.tokens)),
        ' · ',
      );
    case 'heading':
    case 'paragraph':
    case 'blockquote':
      return apart([inline(token.tokens)]);
    case 'em':
    case 'strong':
    case 'link':
      return inline(token.tokens);
    // Struck-out words would read as if they held, so they keep their tildes.
    case 'del':
      return token.raw;
    case 'text':
      return token.tokens ? inline(token.tokens) : decodeHTMLStrict(token.text);
    case 'html':
      return token.raw.replace(/<[^<>]*>/g, (tag) => (isLayoutTag(tag) ? ' ' : tag));
    case 'code':
      return apart([token.text]);
    case 'codespan':
    case 'escape':
    case 'image':
      return token.text;
    default:
      return ' ';
  }
}

/** The start of an answer as one line of plain text. Leaked markers and tags stay in sight. */
export function answerPreview(answer: string): string {
  const source = answer.slice(0, lexedLength);
  const tokens = lex(source);
  const line = (tokens ? inline(tokens) : source).replace(/\s+/g, ' ').trim();
  // An answer of markup alone would otherwise pass for no answer.
  return (line || source.trim()).slice(0, previewLength).toWellFormed();
}
