/** Runs for every section on every frame, so it allocates nothing. */
export function sameItems<Item>(
  these: Item[],
  those: Item[],
  isSame: (one: Item, other: Item) => boolean = Object.is,
): boolean {
  if (these === those) return true;
  if (these.length !== those.length) return false;
  for (let index = 0; index < these.length; index++) {
    if (!isSame(these[index] as Item, those[index] as Item)) return false;
  }
  return true;
}
