import type { TurnPlace } from './session';
import type { Turn } from './turn';

/** A turn from a file has no place. */
type Pairable = Pick<Turn, 'question'> & Partial<Pick<TurnPlace, 'id' | 'rerunOf'>>;

const originOf = ({ rerunOf, id }: Pairable) => rerunOf ?? id;

const related = (a: Pairable, b: Pairable) =>
  a.id !== undefined && (a.id === b.rerunOf || a.rerunOf === b.id || originOf(a) === originOf(b));

const sameQuestion = (a: Pairable, b: Pairable) =>
  a.question !== null && a.question.text.trim() === b.question?.text.trim();

/**
 * The turn among `others` to set beside one of `own`: a run of the same turn, else of the same
 * question. Only sessions with nothing in common are paired by position.
 */
export function partnerOf<Other extends Pairable>(
  turn: Pairable,
  own: readonly Pairable[],
  others: readonly Other[],
): Other | undefined {
  for (const alike of [related, sameQuestion]) {
    const candidates = others.filter((other) => alike(turn, other));
    const place = own.filter((each) => alike(turn, each)).indexOf(turn);
    if (candidates.length > 0) return candidates[place] ?? candidates[0];
  }
  const asked = new Set(own.flatMap(({ question }) => question?.text.trim() ?? []));
  const overlap = others.some(({ question }) => question && asked.has(question.text.trim()));
  return overlap ? undefined : others[own.indexOf(turn)];
}

/** The runs of a repeated question that a turn is one of; just itself if it was asked once. */
export const repeatsOf = <Own extends Pairable>(turn: Own, own: readonly Own[]) =>
  turn.rerunOf ? own.filter(({ rerunOf }) => rerunOf === turn.rerunOf) : [turn];
