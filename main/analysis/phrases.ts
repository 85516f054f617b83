export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

/** "a, b and c", or "a, b, c and 4 more". */
export function listed(items: readonly string[], shownItems = 3): string {
  const more = items.length > shownItems ? [`${items.length - shownItems} more`] : [];
  return new Intl.ListFormat('en-GB').format([...items.slice(0, shownItems), ...more]);
}
