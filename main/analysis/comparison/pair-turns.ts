import { partnerOf } from '#contract/pairing';

type Pairable = Parameters<typeof partnerOf>[0];

/** The turns of two sessions that go together, and the numbers, from 1, of those left over. */
export function pairTurns<Turn extends Pairable>(turnsA: Turn[], turnsB: Turn[]) {
  const pairs = turnsA.flatMap((a) => {
    const b = partnerOf(a, turnsA, turnsB);
    return b ? { a, b } : [];
  });
  const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const leftOf = (turns: Turn[]) =>
    turns.flatMap((turn, index) => (paired.has(turn) ? [] : index + 1));
  return { pairs, unpaired: { A: leftOf(turnsA), B: leftOf(turnsB) } };
}
