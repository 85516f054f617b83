const pageSize = 100;

/** Gives the store a long job in parts, so that live answers are saved in between. */
export async function inPages<Item, Value>(
  items: readonly Item[],
  work: (page: Item[]) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  for (let start = 0; start < items.length; start += pageSize) {
    values.push(await work(items.slice(start, start + pageSize)));
  }
  return values;
}
