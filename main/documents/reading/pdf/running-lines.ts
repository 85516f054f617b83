import { textOf, type Line } from './lines';
import { standsOver } from './tables';

export interface Page {
  number: number;
  height: number;
  lines: Line[];
  /** Watermarks and notes up the margin, which would cut through the lines. */
  slanted: string[];
}

const margin = 0.12;
const linesAtEdge = 3;
const pageNumber = /^(?:page )?[-– ]*\d{1,4}[-– ]*(?:(?:of|\/) ?\d{1,4})?$/i;

const edgeLines = ({ lines, height }: Page) =>
  lines.filter(
    ({ y }, index) =>
      (index < linesAtEdge && y < height * margin) ||
      (index >= lines.length - linesAtEdge && y > height * (1 - margin)),
  );

/** What a line has in common with its repeats: all its text, but for a number that counts pages. */
function likenesses(line: Line, page: number): string[] {
  const text = line.runs
    .map((run) => run.text)
    .join(' | ')
    .slice(0, 300);
  const counted = Array.from(
    text.matchAll(/(?<=^[-– ]*|\b(?:page|p\.) ?|[|–-] )\d+\b/gi),
    ({ 0: digits, index }) =>
      `${text.slice(0, index)}#${Number(digits) - page}${text.slice(index + digits.length)}`,
  );
  return [text, ...counted].map((key) => `${key}@${Math.round(line.y / 8)}`);
}

/**
 * Takes running headers, footers and page numbers out of the pages, where they would cut a sentence
 * or a table in two. The first of each is given back, since a footer may hold the helpline.
 */
export function takeRunningLines(pages: Page[]): { text: string; page: number }[] {
  const counts = new Map<string, number>();
  for (const page of pages) {
    for (const key of edgeLines(page).flatMap((line) => likenesses(line, page.number))) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const enough = pages.length > 4 ? 3 : 2;
  const firsts = new Map<string, { text: string; page: number }>();
  for (const page of pages) {
    const aside = page.slanted.join(' ');
    if (aside && !firsts.has(aside)) firsts.set(aside, { text: aside, page: page.number });
    const running = edgeLines(page).filter((line) => {
      const text = textOf(line);
      const isOutermost = line === page.lines[0] || line === page.lines.at(-1);
      const counted = Number(/\d+/.exec(text)?.[0]) === page.number;
      if (isOutermost && pageNumber.test(text) && counted) return true;
      const key = likenesses(line, page.number).find((key) => (counts.get(key) ?? 0) >= enough);
      if (key === undefined || headsTable(line, page)) return false;
      if (!firsts.has(key) && !pageNumber.test(text)) firsts.set(key, { text, page: page.number });
      return true;
    });
    page.lines = page.lines.filter((line) => !running.includes(line));
  }
  return Array.from(firsts.values());
}

/** Column headings repeat at the top of each page too, but their rows follow closely. */
function headsTable(line: Line, { lines }: Page): boolean {
  const next = lines[lines.indexOf(line) + 1];
  const previous = lines[lines.indexOf(line) - 1];
  const isRowNear = (other?: Line) =>
    other !== undefined && other.runs.length > 1 && Math.abs(other.y - line.y) < line.size * 2.6;
  return line.runs.length > 1 ? isRowNear(next) || isRowNear(previous) : standsOver(line, next);
}
