import { uniqBy } from 'es-toolkit';
import type { Comparison, FigureChange } from '#contract/comparison';
import { couldBeSame, sameFigure } from '../figures/same-figure';
import { unitsConflict } from '../figures/units';
import { placedFigures, type PlacedFigure } from './placed-figures';
import { swappedFigures, type FigurePair } from './swapped-figures';

/** Far more than any real answer has. It bounds the work on one that is all digits. */
export const comparedCharacters = 200_000;

/** Weighing every figure against every other is quadratic, so it is done in groups of this size. */
const groupSize = 100;

/** Takes out the figures that the other side has with the same key. */
function withoutShared(a: PlacedFigure[], b: PlacedFigure[], keyOf: (f: PlacedFigure) => string) {
  const unmatched = Map.groupBy(b.toReversed(), keyOf);
  const restOfA = a.filter((figure) => !unmatched.get(keyOf(figure))?.pop());
  const left = new Set([...unmatched.values()].flat());
  return [restOfA, b.filter((figure) => left.has(figure))] as const;
}

const valueKey = ({ values, unit }: PlacedFigure) => `${values[0]} ${unit}`;
const placeKey = (figure: PlacedFigure) =>
  [valueKey(figure), ...figure.label, '/', ...figure.topic].join(' ');

const sharedWords = ([a, b]: FigurePair) =>
  a.topic.intersection(b.topic).size + a.label.intersection(b.label).size;

/** "One of them" and "two ways" come and go with the wording. */
const isCasual = ({ inWords, unit, ordinal, kind, values }: PlacedFigure) =>
  inWords && !unit && kind === 'amount' && (ordinal || Number(values[0]) <= 10);

const standsInFor = ([a, b]: FigurePair) =>
  isCasual(a) || isCasual(b)
    ? a.kind === b.kind && a.ordinal === b.ordinal && !a.topic.isDisjointFrom(b.topic)
    : a.kind === b.kind || !a.topic.isDisjointFrom(b.topic);

/** Pairs off what `fits` allows, those with most words in common first, and takes them out. */
function pairOff(a: Set<PlacedFigure>, b: Set<PlacedFigure>, fits: (pair: FigurePair) => boolean) {
  return [...a]
    .flatMap((inA) => [...b].map((inB): FigurePair => [inA, inB]))
    .filter(fits)
    .map((pair) => ({ pair, shared: sharedWords(pair) }))
    .sort((x, y) => y.shared - x.shared)
    .map(({ pair }) => pair)
    .filter(([inA, inB]) => a.has(inA) && b.delete(inB) && a.delete(inA));
}

function changeOf([a, b]: FigurePair): FigureChange {
  const written = unitsConflict(a, b) ? 'textWithUnit' : 'text';
  return { a: a[written], b: b[written] };
}

/** Figures that were replaced, swapped, dropped or brought in. One that only moved has not changed. */
export function changedFigures(
  answerA: string,
  answerB: string,
  languages: Comparison['languages'],
): FigureChange[] {
  if (answerA === answerB) return [];
  const allOfA = placedFigures(answerA.slice(0, comparedCharacters), languages?.a);
  const allOfB = placedFigures(answerB.slice(0, comparedCharacters), languages?.b);
  const same = languages ? couldBeSame : sameFigure;
  let [a, b] = withoutShared(allOfA, allOfB, placeKey);
  const fitsOneGroup = Math.max(a.length, b.length) <= groupSize;
  const pairs = fitsOneGroup && !languages ? swappedFigures(a, b) : [];
  if (!fitsOneGroup) [a, b] = withoutShared(a, b, valueKey);

  // Number words are read in English alone, and a figure that is only said again is nothing new.
  const aloneIn = (figures: Set<PlacedFigure>, others: Set<string>) =>
    [...figures].filter(
      (figure) =>
        !isCasual(figure) && !(languages && figure.inWords) && !others.has(valueKey(figure)),
    );
  const [valuesOfA, valuesOfB] = [new Set(allOfA.map(valueKey)), new Set(allOfB.map(valueKey))];
  const alone: FigureChange[] = [];
  for (let from = 0; from < Math.max(a.length, b.length); from += groupSize) {
    const restOfA = new Set(a.slice(from, from + groupSize));
    const restOfB = new Set(b.slice(from, from + groupSize));
    pairOff(restOfA, restOfB, (pair) => same(...pair));
    pairs.push(...pairOff(restOfA, restOfB, standsInFor));
    alone.push(
      ...aloneIn(restOfA, valuesOfB).map(({ text }) => ({ a: text, b: null })),
      ...aloneIn(restOfB, valuesOfA).map(({ text }) => ({ a: null, b: text })),
    );
  }
  const order = new Map(allOfA.map((figure, index) => [figure, index]));
  pairs.sort(([x], [y]) => (order.get(x) ?? 0) - (order.get(y) ?? 0));
  return uniqBy([...pairs.map(changeOf), ...alone], (change) => `${change.a} → ${change.b}`);
}
