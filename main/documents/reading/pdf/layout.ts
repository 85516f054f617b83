import { couldBeHeading, listMarker, minorHeading, tidy, type Block } from '../blocks';
import { isValue } from '../column-headings';
import { lineJoiner, type JoinLines } from '../join-lines';
import { median, textOf, type Line, type Run } from './lines';
import { takeRunningLines, type Page } from './running-lines';
import {
  columnsOf,
  isRow,
  rowsOf,
  standsOver,
  tableLength,
  wrappedStart,
  type Column,
} from './tables';
import { textColumns } from './text-columns';

function commonest<Value>(runs: Run[], valueOf: (run: Run) => Value): Value | undefined {
  const weights = new Map<Value, number>();
  for (const run of runs) {
    weights.set(valueOf(run), (weights.get(valueOf(run)) ?? 0) + run.text.length);
  }
  return Array.from(weights).sort(([, a], [, b]) => b - a)[0]?.[0];
}

const leftOf = ({ runs }: Line) => runs[0]?.left ?? 0;

/** Lines of a column that belong together, by their spacing and their size. */
function paragraphsOf(lines: Line[]): Line[][] {
  const gapAt = (index: number) => (lines[index]?.y ?? 0) - (lines[index - 1]?.y ?? 0);
  const usualGap = median(lines.slice(1).map((_, index) => gapAt(index + 1)));
  const rightOf = ({ runs }: Line) => runs.at(-1)?.right ?? 0;
  const edge = Math.max(...lines.map(rightOf));
  const start = Math.min(...lines.map(leftOf));
  const isShort = (line: Line) => rightOf(line) - start < (edge - start) * 0.8;
  const paragraphs: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    const text = textOf(line);
    const carriesOn = /^\p{Ll}/u.test(text) && !listMarker.test(text);
    const isClose = gapAt(index) <= Math.min(usualGap * 1.2, line.size * 2.2);
    const isOtherFact =
      previous &&
      /\d/.test(text) &&
      /\d[^\d]{0,12}$/.test(textOf(previous)) &&
      /^\p{Lu}/u.test(text) &&
      (isShort(previous) || /\d(?:\.|\/[-=])?$/.test(textOf(previous)));
    const changesFont = previous?.runs[0]?.font && line.runs[0]?.font !== previous.runs[0].font;
    const endsHeading = previous && changesFont && isShort(previous);
    // Bullets that are drawn as shapes leave only this trace: the next word would have fitted.
    const endsEarly =
      previous &&
      Math.abs(leftOf(previous) - leftOf(line)) < 1 &&
      /^[\p{Lu}\d]/u.test(text) &&
      !/[,-]$| \p{Ll}{1,3}$/u.test(textOf(previous)) &&
      edge - rightOf(previous) > (`${text} `.indexOf(' ') * 0.55 + 1) * line.size;
    const goesOn =
      previous &&
      Math.abs(previous.size - line.size) < line.size * 0.1 &&
      (carriesOn
        ? gapAt(index) < line.size * 2.6
        : isClose && !listMarker.test(text) && !isOtherFact && !endsHeading && !endsEarly);
    if (goesOn) paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

/** Turns the lines of a PDF's pages back into headings, paragraphs and tables. */
class Layout {
  readonly blocks: Block[] = [];
  private readonly join: JoinLines;
  private readonly bodySize: number;
  private readonly bodyFont: string | undefined;
  private lastColumns: Column[] = [];

  constructor(pages: Page[]) {
    const runs = pages.flatMap(({ lines }) => lines.flatMap((line) => line.runs));
    this.join = lineJoiner(runs.map(({ text }) => text).join('\n'));
    this.bodySize = commonest(runs, ({ size }) => Math.round(size)) ?? 0;
    this.bodyFont = commonest(runs, ({ font }) => font);
  }

  addColumn(lines: Line[], page: number): void {
    let prose: Line[] = [];
    for (let index = 0; index < lines.length;) {
      const line = lines[index];
      const first = line && !isRow(line) && standsOver(line, lines[index + 1]) ? index + 1 : index;
      const length =
        line && (first > index || isRow(line)) ? first - index + tableLength(lines, first) : 0;
      const table = lines.slice(index, index + length);
      const before = prose.length - (line && length > 0 ? wrappedStart(prose, line) : 0);
      const mayContinue =
        this.blocks.at(-1)?.kind === 'table' &&
        before < 2 &&
        this.onlyRepeatsTitle(prose.slice(0, before));
      if (table.filter(isRow).length > (mayContinue ? 0 : 1)) {
        if (!mayContinue) this.addProse(prose.slice(0, before), page);
        this.addTable(
          [...prose.slice(before), ...table],
          page,
          mayContinue && index === prose.length,
        );
        prose = [];
        index += length;
      } else {
        if (line) prose.push(line);
        index++;
      }
    }
    this.addProse(prose, page);
  }

  private onlyRepeatsTitle(prose: Line[]): boolean {
    return prose.every((line) => /\bcont(?:inued|’?'?d|\.)\W*$/i.test(textOf(line)));
  }

  /** A table at the top of a page goes on from the page before, if its columns are the same. */
  private addTable(lines: Line[], page: number, atTop: boolean): void {
    const earlier = this.blocks.at(-1);
    const shared = columnsOf(lines, this.lastColumns);
    const own = columnsOf(lines);
    const fits = shared.length === this.lastColumns.length && own.length <= shared.length;
    if (atTop && earlier?.kind === 'table' && fits) {
      const rows = rowsOf(lines, own.length === shared.length ? own : shared, page, this.join);
      earlier.rows.push(...rows.map((row, index) => ({ ...row, afterGap: index === 0 })));
      return;
    }
    this.lastColumns = own;
    this.blocks.push({ kind: 'table', rows: rowsOf(lines, own, page, this.join) });
  }

  private addProse(lines: Line[], page: number): void {
    const margin = Math.min(...lines.map(leftOf));
    for (const [index, paragraph] of paragraphsOf(lines).entries()) {
      const text = tidy(this.join(paragraph.map(textOf)));
      const level = this.headingLevel(paragraph, text);
      const earlier = this.blocks.at(-1);
      const isCut =
        index === 0 &&
        (earlier?.kind === 'paragraph' || earlier?.kind === 'item') &&
        !/[.!?:;]$/.test(earlier.text) &&
        (/^\p{Ll}/u.test(text) || (/ \p{Ll}+$/u.test(earlier.text) && isValue(text.slice(0, 12))));
      if (level !== null) this.blocks.push({ kind: 'heading', level, text, place: { page } });
      else if (isCut) earlier.text = this.join([earlier.text, text]);
      else if (text) {
        const isIndented = paragraph.every((line) => leftOf(line) > margin + line.size);
        const kind = isIndented || listMarker.test(text) ? 'item' : 'paragraph';
        this.blocks.push({ kind, text, place: { page } });
      }
    }
  }

  /** Larger type is a higher level. Null for what is no heading. */
  private headingLevel(lines: Line[], text: string): number | null {
    const [first] = lines;
    if (!first || lines.length > 3 || !couldBeHeading(text)) return null;
    if (first.size > this.bodySize * 1.12) return -Math.round(first.size);
    const standsOut =
      lines.every(({ runs }) => runs.every(({ font }) => font !== '' && font !== this.bodyFont)) ||
      /^[\p{Lu}\s\p{P}]{6,}$/u.test(text);
    const isShort = lines.length === 1 || this.blocks.length === 0;
    return standsOut && isShort && first.size >= this.bodySize * 0.95 ? minorHeading : null;
  }
}

export function blocksOf(pages: Page[]): Block[] {
  const running = takeRunningLines(pages).map(({ text, page }): Block => ({
    kind: 'paragraph',
    text: tidy(text),
    place: { page },
  }));
  const layout = new Layout(pages);
  for (const { lines, number } of pages) {
    for (const column of textColumns(lines)) layout.addColumn(column, number);
  }
  return [...running, ...layout.blocks];
}
