import { listMarker } from '../blocks';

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
}

export interface Line {
  runs: Run[];
  y: number;
  size: number;
}

// In multiples of the font's size.
const sameBaseline = 0.45;
const wordGap = 0.12;
const cellGap = 0.8;

export const textOf = ({ runs }: Line) => runs.map(({ text }) => text).join(' ');

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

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
    if (piece.text.length > last.text.length) last.size = piece.size;
    if (piece.font !== last.font) last.font = '';
    last.text += isNote ? ` [${piece.text}]` : (gap > wordGap ? ' ' : '') + piece.text;
    last.right = Math.max(last.right, piece.right);
  }
  return runs;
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
  return lines.map((line) => ({ ...line, runs: joinNeighbours(line.runs) }));
}
