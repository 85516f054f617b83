import { t } from '../ui/labels';
import { highlightsIn, type Highlight, type Mark } from './highlights';
import type { Drawn } from './patch-elements';
import { isVerbatim, type Branch, type Run, type TreeNode } from './tree';

const MARK_TAGS: Partial<Record<Mark['kind'], string>> = {
  supported: 'u',
  removed: 'del',
  added: 'ins',
};
const MARK_TITLES: Partial<Record<Mark['kind'], string>> = {
  supported: t('It is in a source. Click to see the passage'),
  lost: t('The citizen’s page drops or strikes out these characters'),
};
/** A leak up to this long is one marker or token, which is never broken over two lines. */
const MARKER_CHARS = 40;

/** Gives a line break a face, one character for one, so that offsets still hold. */
const showBreaks = (syntax: string) =>
  syntax.replace(/\r(?=\n)/g, '\u200b').replace(/[\r\n]/g, '↵');

function drawText(text: string, offset: number, kinds: Mark['kind'][]): Drawn {
  const isBreak = kinds.length > 0 && /^[\r\n]+$/.test(text);
  return kinds.reduce<Drawn>(
    (child, kind) => {
      const isMarker = kind === 'leak' && text.length <= MARKER_CHARS;
      const attributes = {
        'data-kind': kind,
        title: MARK_TITLES[kind],
        class: isMarker ? 'markdown-marker' : undefined,
      };
      return { tag: MARK_TAGS[kind] ?? 'mark', attributes, content: [child] };
    },
    {
      tag: 'span',
      attributes: { 'data-offset': offset, class: isBreak ? 'markdown-break' : undefined },
      content: text,
    },
  );
}

function drawRun(run: Run, highlights: Highlight[], drawn: Drawn[]): void {
  const draw = (start: number, end: number, kinds: Mark['kind'][]) => {
    const text = run.text.slice(start - run.start, end - run.start);
    if (text) drawn.push(drawText(run.isSyntax ? showBreaks(text) : text, start, kinds));
  };
  const touching = highlightsIn(highlights, run);
  if (!isVerbatim(run)) {
    const kinds = [...new Set(touching.flatMap((highlight) => highlight.kinds))];
    drawn.push(drawText(run.text, run.start, kinds));
    return;
  }
  let position = run.start;
  for (const { start, end, kinds, showsSyntax } of touching) {
    const isWithin = start >= run.start && end <= run.end;
    if (!run.isSyntax) draw(position, Math.max(start, position), []);
    position = Math.min(end, run.end);
    if (!run.isSyntax || showsSyntax || isWithin) draw(Math.max(start, run.start), position, kinds);
  }
  if (!run.isSyntax) draw(position, run.end, []);
}

function drawBranch({ tag, attributes, children }: Branch, highlights: Highlight[]): Drawn {
  const shown = children.filter((child) => 'tag' in child || !child.isSyntax);
  const [only] = shown;
  // Most elements hold one run and no mark. Sparing them the span nearly halves the page.
  if (shown.length === 1 && only && 'text' in only && highlights.length === 0) {
    return { tag, attributes: { ...attributes, 'data-offset': only.start }, content: only.text };
  }
  return { tag, attributes, content: drawNodes(children, highlights) };
}

/** Every piece of text is alone in an element whose `data-offset` is its place in the answer. */
export function drawNodes(nodes: TreeNode[], highlights: Highlight[]): Drawn[] {
  const drawn: Drawn[] = [];
  for (const node of nodes) {
    if ('tag' in node) drawn.push(drawBranch(node, highlights));
    else drawRun(node, highlights, drawn);
  }
  return drawn;
}
