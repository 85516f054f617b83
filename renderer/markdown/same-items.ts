/** Runs for every section on every frame, so it allocates nothing. */
export function sameItems<Item>(
  these: Item[],
  those: Item[],
  isSame: (one: Item, other: Item) => boolean = Object.is,
): boolean {
  return (
    these.length === those.length && these.every((one, index) => isSame(one, those[index] as Item))
  );
}
