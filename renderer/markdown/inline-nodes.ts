import { decodeHTMLStrict } from 'entities/decode';
import type { MarkedToken, Token, Tokens } from 'marked';
import { htmlNodes, lineBreak, pairedTags } from './html-nodes';
import type { SourceCursor } from './source-cursor';
import { branch, type TreeNode } from './tree';

const ENTITY = /(&#?\w{1,32};)/;
/** `del` is kept for the words that a comparison found removed. */
const EMPHASIS_TAGS = { strong: 'strong', em: 'em', del: 's' };

function textNodes(raw: string, cursor: SourceCursor): TreeNode[] {
  if (!raw.includes('&')) return cursor.take(raw);
  return raw
    .split(ENTITY)
    .flatMap((part, index) =>
      index % 2 ? cursor.takeAs(part, decodeHTMLStrict(part)) : cursor.take(part),
    );
}

function codeNode({ raw, text }: Tokens.Codespan, cursor: SourceCursor): TreeNode {
  const edge = (raw.length - text.length) / 2;
  cursor.skip(raw.slice(0, edge));
  const children = cursor.take(raw.slice(edge, -edge));
  cursor.skip(raw.slice(-edge));
  return branch('code', children);
}

function linkNodes(link: Tokens.Link, cursor: SourceCursor): TreeNode[] {
  const isBare = !link.raw.startsWith('[');
  const address = URL.parse(isBare ? link.href : decodeHTMLStrict(link.href));
  const label = link.tokens.map((token) => token.raw).join('');
  if (!address || !/^https?:$/.test(address.protocol) || !label.trim()) {
    return cursor.take(link.raw);
  }
  const opening = /^[[<]/.test(link.raw) ? 1 : 0;
  cursor.skip(link.raw.slice(0, opening));
  const children = isBare ? cursor.take(label) : inlineNodes(link.tokens, cursor);
  cursor.skip(link.raw.slice(opening + label.length));
  const { href } = address;
  return [branch('a', children, { href, title: href, target: '_blank', rel: 'noreferrer' })];
}

function inlineNode(token: MarkedToken, cursor: SourceCursor): TreeNode | TreeNode[] {
  switch (token.type) {
    case 'text':
      return textNodes(token.raw, cursor);
    case 'escape':
      cursor.skip('\\');
      return cursor.take(token.text);
    case 'br':
      return lineBreak(cursor.take('\n'));
    case 'html':
      return htmlNodes(token.raw, cursor);
    case 'codespan':
      return codeNode(token, cursor);
    case 'strong':
    case 'em':
    case 'del': {
      const delimiter = token.raw.slice(0, (token.raw.length - token.text.length) / 2);
      cursor.skip(delimiter);
      const children = inlineNodes(token.tokens, cursor);
      cursor.skip(delimiter);
      return branch(EMPHASIS_TAGS[token.type], children);
    }
    case 'link':
      return linkNodes(token, cursor);
    case 'image':
      return branch('span', cursor.take(token.raw), { class: 'markdown-aside' });
    case 'checkbox':
      return [];
    default:
      return cursor.take(token.raw);
  }
}

export function inlineNodes(tokens: Token[], cursor: SourceCursor): TreeNode[] {
  const nodes: TreeNode[] = [];
  const pairs = pairedTags(tokens);
  for (let index = 0, token = tokens[0]; token; token = tokens[++index]) {
    const pair = pairs.get(index);
    if (pair) {
      cursor.skip(token.raw);
      nodes.push(branch(pair.tag, inlineNodes(tokens.slice(index + 1, pair.closedAt), cursor)));
      cursor.skip(tokens[pair.closedAt]?.raw ?? '');
      index = pair.closedAt;
    } else {
      const made = inlineNode(token as MarkedToken, cursor);
      if (Array.isArray(made)) nodes.push(...made);
      else nodes.push(made);
    }
  }
  return nodes;
}
