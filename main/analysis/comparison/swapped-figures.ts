import { maxBy } from 'es-toolkit';
import { sameFigure } from '../figures/same-figure';
import { unitsConflict } from '../figures/units';
import type { PlacedFigure } from './placed-figures';

export type FigurePair = [a: PlacedFigure, b: PlacedFigure];

const hasAny = (words: Set<string>, inThis: Set<string>, notInThis: Set<string>) =>
  words.values().some((word) => inThis.has(word) && !notInThis.has(word));

const isRival = (a: PlacedFigure, b: PlacedFigure) =>
  a.kind === b.kind && !unitsConflict(a, b) && !sameFigure(a, b);

/**
 * The figure of the other answer that took this one's words, while this one took a third's and kept
 * none of its own. Rewording alone loses words, but does not exchange them.
 */
function usurperOf(
  figure: PlacedFigure,
  own: readonly PlacedFigure[],
  other: readonly PlacedFigure[],
  words: 'label' | 'topic',
): PlacedFigure | undefined {
  const mine = figure[words];
  const rivals = other.filter((rival) => isRival(figure, rival));
  const usurper = maxBy(rivals, (rival) => rival[words].intersection(mine).size);
  const twins = other.filter((twin) => sameFigure(figure, twin)).map((twin) => twin[words]);
  if (!usurper || twins.length === 0) return undefined;
  const theirs = usurper[words];
  const lostItsWords = twins.every(
    (twin) => hasAny(mine, theirs, twin) && !hasAny(mine, twin, theirs),
  );
  const tookOthers = () =>
    own.some(
      (third) => isRival(figure, third) && twins.some((twin) => hasAny(twin, third[words], mine)),
    );
  return lostItsWords && tookOthers() ? usurper : undefined;
}

/** Figures that both answers have, but for different things. */
export function swappedFigures(a: PlacedFigure[], b: PlacedFigure[]): FigurePair[] {
  const usurpersIn = (own: PlacedFigure[], other: PlacedFigure[]) =>
    own.flatMap((figure): FigurePair[] => {
      const usurper =
        usurperOf(figure, own, other, 'topic') ?? usurperOf(figure, own, other, 'label');
      return usurper ? [[figure, usurper]] : [];
    });
  return [...usurpersIn(a, b), ...usurpersIn(b, a).map(([inB, inA]): FigurePair => [inA, inB])];
}
