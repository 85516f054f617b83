import { isTag, isText, type ChildNode, type Element } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { couldBeHeading, minorHeading, tidy, type Block, type TableRow } from './blocks';

const tags = (names: string) => new Set(names.split(' '));
const unseen = tags('script style template noscript svg head title select iframe');
const inline = tags(
  'a abbr b bdi bdo big br cite code data del em font i img ins kbd label mark q s small span strong sub sup time u wbr',
);
const widestSpan = 100;
/** Below the page's own title, and above every heading. */
const titleLevel = 0.9;

/** A link's address is a fact of the document, which an answer may quote. */
function addressOf({ name, attribs: { href = '' } }: Element, label: string): string {
  const address = name === 'a' && /^(?:(https?:\/\/.+)|(?:mailto|tel):([^?]+))/i.exec(href);
  const shown = address ? (address[1] ?? address[2] ?? '') : '';
  return shown && !label.includes(shown.replace(/^https?:\/\/|\/$/g, '')) ? ` (${shown})` : '';
}

function textOf(node: ChildNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node) || unseen.has(node.name)) return '';
  const text = node.children.map(textOf).join('');
  // A footnote's number must not become a digit of the fee before it.
  const isNote = node.name === 'sup' && /\d/.test(text);
  const standsApart = isNote || node.name === 'br' || !inline.has(node.name);
  if (isNote && /^\d+$/.test(text)) return ` [${text}] `;
  return standsApart ? ` ${text} ` : text + addressOf(node, text);
}

const childrenNamed = (parent: Element, names: RegExp) =>
  parent.children.filter(isTag).filter(({ name }) => names.test(name));

const spanOf = (value = '') => Math.min(Math.max(parseInt(value) || 1, 1), widestSpan);

function rowsOf(table: Element): TableRow[] {
  const lines = childrenNamed(table, /^(?:tr|thead|tbody|tfoot)$/).flatMap((child) =>
    child.name === 'tr' ? child : childrenNamed(child, /^tr$/),
  );
  const grid = lines.map((): (string | undefined)[] => []);
  return lines.map((line, index) => {
    const own = grid[index] ?? [];
    const cells = childrenNamed(line, /^t[dh]$/);
    let column = 0;
    for (const cell of cells) {
      while (own[column] !== undefined) column++;
      const text = tidy(textOf(cell));
      const end = column + spanOf(cell.attribs.colspan);
      for (const covered of grid.slice(index, index + spanOf(cell.attribs.rowspan))) {
        for (let at = column; at < end; at++) covered[at] = text;
      }
    }
    const marked = cells.every(({ name }) => name === 'th');
    return { cells: Array.from(own, (cell) => cell ?? ''), place: {}, marked };
  });
}

/** Old sites lay whole pages out in tables. */
const isLayout = (table: Element) =>
  DomUtils.existsOne(({ name }) => /^(?:table|h[12])$/.test(name), table.children);

const isBold = (node: ChildNode) =>
  (isTag(node) && /^(?:b|strong)$/.test(node.name)) || textOf(node).trim() === '';

function* blocksIn(nodes: ChildNode[], kind: 'paragraph' | 'item'): Iterable<Block> {
  let run: ChildNode[] = [];
  function* endRun(): Iterable<Block> {
    const text = tidy(run.map(textOf).join(''));
    const isHeading = kind === 'paragraph' && run.every(isBold) && couldBeHeading(text);
    if (isHeading) yield { kind: 'heading', level: minorHeading, text, place: {} };
    else if (text) yield { kind, text, place: {} };
    run = [];
  }

  for (const node of nodes) {
    const holdsBlocks = (tag: Element) =>
      !inline.has(tag.name) || DomUtils.existsOne(({ name }) => !inline.has(name), tag.children);
    if (!isTag(node) || !holdsBlocks(node)) {
      run.push(node);
      continue;
    }
    yield* endRun();
    if (!unseen.has(node.name)) yield* blocksOf(node, kind);
  }
  yield* endRun();
}

function* blocksOf(element: Element, kind: 'paragraph' | 'item'): Iterable<Block> {
  const { name, children } = element;
  if (/^(?:h[1-6]|dt|summary)$/.test(name)) {
    const text = tidy(textOf(element));
    const isTitle = name === 'h1' && element.attribs.class === 'title';
    const level = isTitle ? titleLevel : Number(name[1]) || minorHeading;
    if (text) yield { kind: 'heading', level, text, place: {} };
  } else if (name === 'table' && !isLayout(element)) {
    const captions = childrenNamed(element, /^caption$/).map((caption) => ({
      cells: [tidy(textOf(caption))],
      place: {},
    }));
    yield { kind: 'table', rows: [...captions, ...rowsOf(element)] };
  } else yield* blocksIn(children, name === 'li' ? 'item' : kind);
}

export function readHtml(html: string): Block[] {
  const { children } = parseDocument(html);
  const [title] = DomUtils.getElementsByTagName('title', children, true, 1);
  const text = title ? tidy(DomUtils.textContent(title)) : '';
  const blocks = Array.from(blocksIn(children, 'paragraph'));
  const isRepeated = blocks.some((block) => block.kind === 'heading' && block.text === text);
  return text && !isRepeated ? [{ kind: 'heading', level: 0, text, place: {} }, ...blocks] : blocks;
}
