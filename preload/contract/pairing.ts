import type { TurnPlace } from './session';
import type { Turn } from './turn';

/** A turn from a file has no place. */
type Pairable = Pick<Turn, 'question'> & Partial<Pick<TurnPlace, 'id' | 'rerunOf'>>;

const runKeys = ({ id, rerunOf }: Pairable) => [id ?? [], rerunOf ?? []].flat();

const questionKeys = ({ question }: Pairable) => (question ? [question.text.trim()] : []);

/**
 * The turn among `others` to set beside one of `own`: sessions that share runs of a turn are
 * paired by those, else by their questions, and with nothing in common by position.
 */
export function partnerOf<Other extends Pairable>(
  turn: Pairable,
  own: readonly Pairable[],
  others: readonly Other[],
): Other | undefined {
  const keysOf = [runKeys, questionKeys].find(
    (keys) => !new Set(own.flatMap(keys)).isDisjointFrom(new Set(others.flatMap(keys))),
  );
  if (!keysOf) return others[own.indexOf(turn)];
  const wanted = keysOf(turn);
  const alike = (other: Pairable) => keysOf(other).some((key) => wanted.includes(key));
  const candidates = others.filter(alike);
  return candidates[own.filter(alike).indexOf(turn)] ?? candidates[0];
}

/** The runs of a repeated question that a turn is one of; just itself if it was asked once. */
export const repeatsOf = <Own extends Pairable>(turn: Own, own: readonly Own[]) =>
  turn.rerunOf ? own.filter(({ rerunOf }) => rerunOf === turn.rerunOf) : [turn];
