import type { FigureChange } from '#contract/comparison';
import type { Span } from '#contract/finding';
import type { Edit } from './text-edits';

interface Figure {
  written: string;
  /** The same for the same amount, whatever its digits and separators. */
  value: string;
  start: number;
}

/** The number of a list item is matched first, so that it is passed over. */
const figurePattern =
  /^[ \t]*\p{Nd}{1,2}[.)] |(\p{Nd}{1,40}(?:[.,٫٬]\p{Nd}{1,40}|[\u00a0\u202f]\p{Nd}{3}){0,8})/gmu;

/** Far more than any real answer has; it bounds the work on one that is all digits. */
const maxFigures = 20_000;

/** Unicode lays out every script's digits in runs of ten, from zero. */
function asciiDigit(digit: string): string {
  const codePoint = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(codePoint - before - 1))) before++;
  return String(before % 10);
}

const valueOf = (written: string) =>
  written
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replace(/(?<!^0)\D(?=\d{3}(?!\d))/g, '')
    .replace(/\D/g, '.')
    .replace(/^(\d+)\.00?$/, '$1');

function figuresOf(text: string): Figure[] {
  const figures: Figure[] = [];
  for (const { 1: written, index } of text.matchAll(figurePattern)) {
    if (written) figures.push({ written, value: valueOf(written), start: index });
    if (figures.length === maxFigures) break;
  }
  return figures;
}

function sideOf(text: string) {
  const figures = figuresOf(text);
  const byValue = Map.groupBy(figures, ({ value }) => value);
  return {
    count: (value: string) => byValue.get(value)?.length ?? 0,
    within: (span: Span | undefined) =>
      span
        ? figures.filter(
            ({ start, written }) => start < span.end && start + written.length > span.start,
          )
        : [],
  };
}

/** Figures that an edit replaced, dropped or brought in. One that only moved has not changed. */
export function changedFigures(a: string, b: string, edits: readonly Edit[]): FigureChange[] {
  if (edits.length === 0) return [];
  const [sideA, sideB] = [sideOf(a), sideOf(b)];
  const surplus = ({ value }: Figure) => sideA.count(value) - sideB.count(value);
  const changes = new Map<string, FigureChange>();
  for (const edit of edits) {
    const removed = sideA.within(edit.removed).filter((figure) => surplus(figure) > 0);
    const added = sideB.within(edit.added).filter((figure) => surplus(figure) < 0);
    for (let index = 0; index < Math.max(removed.length, added.length); index++) {
      const [from, to] = [removed[index], added[index]];
      const matters = from ? to || !sideB.count(from.value) : to && !sideA.count(to.value);
      if (!matters) continue;
      const change = { a: from?.written ?? null, b: to?.written ?? null };
      changes.set(`${from?.value ?? ''}→${to?.value ?? ''}`, change);
    }
  }
  return [...changes.values()];
}
