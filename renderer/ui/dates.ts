/** The local midnight that begins a date field's day, or a later day; undefined if it is blank. */
export function startOfDay(isoDay: string, daysLater = 0): number | undefined {
  const date = new Date(`${isoDay}T00:00`);
  const start = date.setDate(date.getDate() + daysLater);
  return Number.isNaN(start) ? undefined : start;
}
