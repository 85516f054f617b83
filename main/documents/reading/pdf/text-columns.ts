import { linesOf, type Line, type Run } from './lines';

const fewestLines = 3;
const tallestCell = 7;
const guttersTried = 4;

const leftOf = (runs: Run[]) => runs.reduce((least, { left }) => Math.min(least, left), Infinity);
const rightOf = (runs: Run[]) => runs.reduce((most, { right }) => Math.max(most, right), 0);
const widthOf = (runs: Run[]) => rightOf(runs) - leftOf(runs);

/** Where many runs begin, away from the left edge: a further column may begin there. */
function gutters(runs: Run[]): number[] {
  const from = leftOf(runs) + widthOf(runs) * 0.2;
  const starts = Map.groupBy(
    runs.filter(({ left }) => left > from),
    ({ left }) => Math.round(left),
  );
  return Array.from(starts)
    .filter(([, found]) => found.length >= 2)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, guttersTried)
    .map(([left]) => left - 2)
    .sort((a, b) => a - b);
}

/** The share of runs that carry on a sentence, as the lines of a paragraph do. */
const flowOf = (runs: Run[]) =>
  runs.filter(({ text }) => /^\p{Ll}\S* \S+ \S/u.test(text)).length / runs.length;

/** A table is drawn row by row, and columns of text one after the other, or else they flow. */
function areTextColumns(left: Run[], right: Run[]): boolean {
  if (left.length < fewestLines || right.length < 2) return false;
  const isWordy = (runs: Run[]) =>
    runs.filter(({ text }) => text.split(' ').length >= 4).length >= runs.length * 0.25;
  if (!isWordy(left) || !isWordy(right) || widthOf(right) < widthOf(left) * 0.45) return false;
  const onLeft = new Set(left);
  const sides = [...left, ...right].sort((a, b) => a.order - b.order).map((run) => onLeft.has(run));
  const crossings = sides.filter((side, index) => index > 0 && side !== sides[index - 1]).length;
  if (crossings <= 2) return true;
  const isLineByLine = crossings >= Math.min(left.length, right.length) * 1.6;
  return isLineByLine && flowOf(left) >= 0.3 && flowOf(right) >= 0.3;
}

/** Stretches of lines that leave the gutter free, and between them those that cross it. */
function bands(lines: Line[], gutter: number): Line[][] {
  const crosses = ({ runs }: Line) =>
    runs.some(({ left, right }) => left < gutter && right > gutter);
  const found: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    const goesOn = previous && crosses(previous) === crosses(line);
    if (goesOn) found.at(-1)?.push(line);
    else found.push([line]);
  }
  return found;
}

/** The lines of a band where a long stretch is drawn on the left, and then one on the right. */
function longestColumns(band: Line[], gutter: number): Line[] {
  const stretches: Run[][] = [];
  let wasLeft: boolean | undefined;
  for (const run of band.flatMap(({ runs }) => runs).sort((a, b) => a.order - b.order)) {
    if (wasLeft !== run.left < gutter) stretches.push([]);
    wasLeft = run.left < gutter;
    stretches.at(-1)?.push(run);
  }
  const first = stretches.findIndex(
    (runs, index) => runs.length > tallestCell && leftOf(runs) < gutter && stretches[index + 1],
  );
  if (first === -1) return [];
  const drawn = new Set(stretches.slice(first, first + 2).flat());
  const isDrawn = ({ runs }: Line) => runs.some((run) => drawn.has(run));
  return band.slice(band.findIndex(isDrawn), band.findLastIndex(isDrawn) + 1);
}

/** A page's lines as stretches in reading order, with each column of text apart. */
export function textColumns(lines: Line[]): Line[][] {
  for (const gutter of gutters(lines.flatMap(({ runs }) => runs))) {
    for (const band of bands(lines, gutter).flatMap((whole) => [
      whole,
      longestColumns(whole, gutter),
    ])) {
      const runs = band.flatMap((line) => line.runs);
      const left = runs.filter((run) => run.right <= gutter);
      const right = runs.filter((run) => run.left >= gutter);
      if (left.length + right.length < runs.length || !areTextColumns(left, right)) continue;
      const start = lines.findIndex((line) => line === band[0]);
      const parts = [
        lines.slice(0, start),
        linesOf(left),
        linesOf(right),
        lines.slice(start + band.length),
      ];
      return parts.filter((part) => part.length > 0).flatMap(textColumns);
    }
  }
  return [lines];
}
