import type { MarkedToken, Token, Tokens } from 'marked';
import { t } from '../ui/labels';
import { htmlNodes } from './html-nodes';
import { inlineNodes } from './inline-nodes';
import type { SourceCursor } from './source-cursor';
import { branch, type Branch, type TreeNode } from './tree';

const lines = (raw: string) => raw.trim().split('\n');

function leaf(tag: string, children: TreeNode[], cursor: SourceCursor, className?: string) {
  return branch(tag, children.concat(cursor.endBlock()), { class: className });
}

function heading({ raw, depth, tokens }: Tokens.Heading, cursor: SourceCursor): Branch {
  const [first = '', ...others] = lines(raw);
  const underline = others.at(-1);
  if (!underline) cursor.skip(first.slice(0, depth));
  const children = inlineNodes(tokens, cursor);
  cursor.skip(underline?.trim() ?? '');
  return leaf(`h${depth}`, children, cursor);
}

function code({ raw, text, codeBlockStyle }: Tokens.Code, cursor: SourceCursor): Branch {
  if (codeBlockStyle) return leaf('pre', cursor.take(text), cursor);
  const [first = '', ...others] = lines(raw);
  const fence = /^(?:`+|~+)/.exec(first)?.[0] ?? '';
  cursor.skip(fence);
  const info = cursor.take(first.slice(fence.length).trim());
  cursor.skip('\n');
  const children: TreeNode[] = cursor.take(text);
  const last = others.at(-1)?.trim() ?? '';
  if (last.startsWith(fence) && /^[`~]+$/.test(last)) cursor.skip(last);
  if (info.length > 0) children.unshift(branch('small', info, { class: 'markdown-aside' }));
  return leaf('pre', children, cursor);
}

function listItem({ raw, task, checked, tokens }: Tokens.ListItem, cursor: SourceCursor): Branch {
  cursor.skip(/\S+/.exec(raw)?.[0] ?? '');
  if (!task) return branch('li', blockNodes(tokens, cursor));
  cursor.skip(']');
  const label = checked ? t('Done') : t('Not done');
  const box = branch('input', [], {
    type: 'checkbox',
    checked,
    disabled: true,
    'aria-label': label,
  });
  return branch('li', [box, ...blockNodes(tokens, cursor)], { class: 'markdown-task' });
}

function list({ ordered, start, loose, items }: Tokens.List, cursor: SourceCursor): Branch {
  const children = items.map((item) => listItem(item, cursor));
  const className = loose ? 'markdown-loose' : undefined;
  if (!ordered) return branch('ul', children, { class: className });
  const digits = String(Number(start) + items.length - 1).length;
  return branch('ol', children, { start, class: className, 'data-digits': digits });
}

function tableRow(cells: Tokens.TableCell[], line: string, cursor: SourceCursor): Branch {
  if (line.trimStart().startsWith('|')) cursor.skip('|');
  const children = cells.map(({ tokens, header, align }, column) => {
    if (column > 0 && cursor.restOfLine().includes('|')) cursor.skip('|');
    const content = inlineNodes(tokens, cursor);
    if (column === cells.length - 1) {
      // The lexer drops cells that have no column, but they are part of the answer.
      const surplus = cursor.restOfLine();
      if (/[^\s|]/.test(surplus)) content.push(...cursor.take(surplus));
      content.push(...cursor.endBlock());
    }
    return branch(header ? 'th' : 'td', content, { 'data-align': align ?? undefined });
  });
  return branch('tr', children);
}

function table({ raw, header, rows }: Tokens.Table, cursor: SourceCursor): Branch {
  const [headerLine = '', rule = '', ...rowLines] = lines(raw);
  const head = branch('thead', [tableRow(header, headerLine, cursor)]);
  cursor.skip(`${rule.trim()}\n`);
  const body = rows.map((cells, index) => tableRow(cells, rowLines[index] ?? '', cursor));
  const children = [branch('table', [head, branch('tbody', body)])];
  return branch('div', children, { class: 'markdown-table' });
}

function blockNode(token: MarkedToken, cursor: SourceCursor): Branch | [] {
  switch (token.type) {
    case 'space':
    case 'checkbox':
      return [];
    case 'paragraph':
    case 'text':
      return leaf('p', inlineNodes(token.tokens ?? [], cursor), cursor);
    case 'heading':
      return heading(token, cursor);
    case 'code':
      return code(token, cursor);
    case 'list':
      return list(token, cursor);
    case 'table':
      return table(token, cursor);
    case 'hr':
      cursor.skip(token.raw.trim());
      return leaf('div', [branch('hr', [])], cursor);
    case 'blockquote':
      return branch('blockquote', blockNodes(token.tokens, cursor));
    case 'html':
      return leaf('p', htmlNodes(token.raw.trim(), cursor), cursor);
    case 'def':
      return leaf('p', cursor.take(token.raw.trim()), cursor, 'markdown-aside');
    default:
      return leaf('p', cursor.take(token.raw.trim()), cursor);
  }
}

export function blockNodes(tokens: Token[], cursor: SourceCursor): Branch[] {
  return tokens.flatMap((token) => blockNode(token as MarkedToken, cursor));
}
