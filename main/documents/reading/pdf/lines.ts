import { leader, listMarker } from '../blocks';

/** Text on one baseline with no wide gap in it. Positions are in points from the top left. */
export interface Run {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: string;
  /** Its turn among what the page draws. */
  order: number;
  /** Set where gaps inside it are wide enough to part the cells of a tight table. */
  parts?: Run[];
}

export interface Line {
  runs: Run[];
  y: number;
  size: number;
}

// In multiples of the font's size.
const sameBaseline = 0.45;
const wordGap = 0.12;
const tightCellGap = 0.45;
const cellGap = 0.8;
const widestStretch = 4;

export const textOf = ({ runs }: Line) => runs.map(({ text }) => text).join(' ');

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

function extendLastPart({ parts }: Run, piece: Run, gap: number): void {
  const part = parts?.at(-1);
  if (!part) return;
  part.text += (gap > wordGap ? ' ' : '') + piece.text;
  part.right = piece.right;
}

/** Justified text is stretched to wide gaps too, but they are all alike and part single words. */
function joinStretched(runs: Run[]): Run[] {
  const gapAt = (index: number) => (runs[index]?.left ?? NaN) - (runs[index - 1]?.right ?? NaN);
  const isStretchedAround = (index: number) => {
    const words = runs.slice(Math.max(0, index - 1), index + 2);
    const size = runs[index]?.size ?? 0;
    return (
      Math.abs(gapAt(index) - gapAt(index + 1)) < size * 0.05 &&
      gapAt(index) < size * widestStretch &&
      words.every(({ text }) => !text.includes(' ')) &&
      words.some(({ text }) => /^\p{Ll}/u.test(text))
    );
  };
  const joined: Run[] = [];
  for (const [index, run] of runs.entries()) {
    const last = joined.at(-1);
    if (last && (isStretchedAround(index) || isStretchedAround(index - 1))) {
      Object.assign(last, { text: `${last.text} ${run.text}`, right: run.right });
    } else joined.push({ ...run });
  }
  return joined;
}

function joinNeighbours(pieces: Run[]): Run[] {
  const runs: Run[] = [];
  for (const piece of pieces.toSorted((a, b) => a.left - b.left)) {
    const last = runs.at(-1);
    const gap = last ? (piece.left - last.right) / Math.max(last.size, piece.size) : Infinity;
    const followsBullet =
      last?.text.length === 1 && listMarker.test(last.text) && runs.length === 1;
    if (!last || (gap > cellGap && !(followsBullet && gap < 3))) {
      runs.push({ ...piece });
      continue;
    }
    // Some programs make bold by drawing the text twice.
    if (gap < -0.5 && last.text.endsWith(piece.text)) continue;
    const isNote = piece.size < last.size * 0.85 && piece.y < last.y && /^\d+$/.test(piece.text);
    if (gap > tightCellGap) last.parts = [...(last.parts ?? [{ ...last }]), { ...piece }];
    else extendLastPart(last, piece, gap);
    if (piece.text.length > last.text.length) last.size = piece.size;
    if (piece.font !== last.font) last.font = '';
    last.text += isNote ? ` [${piece.text}]` : (gap > wordGap ? ' ' : '') + piece.text;
    last.right = Math.max(last.right, piece.right);
  }
  return runs;
}

/** Leader dots part two cells, as a gap does. Each side is taken to keep to its end of the run. */
function splitAtLeaders(run: Run): Run[] {
  const texts = run.text.split(leader).map((text) => text.trim());
  if (texts.length === 1) return [run];
  const last = texts.pop() ?? '';
  const first = texts.join(' ').trim();
  const widthOf = (text: string) => Math.min(text.length * run.size * 0.45, run.right - run.left);
  const left = last ? run.right - widthOf(last) : run.right;
  const right = Math.min(run.left + widthOf(first), left - run.size);
  return [
    { ...run, parts: undefined, text: first, right },
    { ...run, parts: undefined, text: last, left },
  ].filter(({ text }) => text !== '');
}

/** From the top of the page down. */
export function linesOf(pieces: Run[]): Line[] {
  const lines: Line[] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    if (line && piece.y - line.y <= Math.max(line.size, piece.size) * sameBaseline) {
      line.runs.push(piece);
      if (piece.size > line.size) Object.assign(line, { y: piece.y, size: piece.size });
    } else lines.push({ runs: [piece], y: piece.y, size: piece.size });
  }
  return lines
    .map((line) => ({
      ...line,
      runs: joinStretched(joinNeighbours(line.runs)).flatMap(splitAtLeaders),
    }))
    .filter(({ runs }) => runs.length > 0);
}
