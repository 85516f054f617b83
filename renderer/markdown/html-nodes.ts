// The citizen's page obeys harmless HTML. Here its effect is drawn with elements of our own, which
// take no attribute from the answer. Any other tag stays text.
import type { Token } from 'marked';
import { isLayoutTag } from '#contract/markdown';
import type { SourceCursor } from './source-cursor';
import { branch, type TreeNode } from './tree';

const STYLES = new Map(
  Object.entries({
    b: 'strong',
    strong: 'strong',
    i: 'em',
    em: 'em',
    u: 'u',
    s: 's',
    del: 's',
    sub: 'sub',
    sup: 'sup',
    small: 'small',
    code: 'code',
  }),
);
const ENDS_LINE = /^<(?:[bh]r\b|\/(?:p|div|li|tr|h\d|summary)>)/i;
const ENDS_CELL = /^<\/t[dh]>/i;
const TAG = /(<[^<>]{1,500}>)/;

export const lineBreak = (runs: TreeNode[]) =>
  branch('span', runs, { class: 'markdown-line-break' });

export const htmlNodes = (raw: string, cursor: SourceCursor): TreeNode[] =>
  raw.split(TAG).flatMap((part): TreeNode | TreeNode[] => {
    if (!isLayoutTag(part)) return cursor.take(part);
    if (ENDS_LINE.test(part)) return lineBreak(cursor.takeAs(part, '\n'));
    if (ENDS_CELL.test(part)) return cursor.takeAs(part, ' ');
    cursor.skip(part);
    return [];
  });

/** For each token that opens a style, the element to draw and the token that closes it. */
export function pairedTags(tokens: Token[]) {
  const pairs = new Map<number, { tag: string; closedAt: number }>();
  const opened = new Map<string, number>();
  tokens.forEach(({ type, raw }, index) => {
    if (type !== 'html' || !isLayoutTag(raw)) return;
    const [, slash, name = ''] = /^<(\/?)(\w+)/.exec(raw.toLowerCase()) ?? [];
    const [tag, openedAt] = [STYLES.get(name), opened.get(name)];
    if (!slash) opened.set(name, index);
    else if (tag && openedAt !== undefined) {
      pairs.set(openedAt, { tag, closedAt: index });
      opened.delete(name);
    }
  });
  return pairs;
}
