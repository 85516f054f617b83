const time = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
const day = new Intl.DateTimeFormat('en-GB', { weekday: 'short', day: 'numeric', month: 'short' });
const fullDay = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

/** "today, 11:20", "Fri 18 Dec, 14:02", and with the year once that differs. */
export function dayAndTime(epochMs: number | null, now = new Date()): string {
  if (epochMs === null) return 'time unknown';
  const date = new Date(epochMs);
  if (date.toDateString() === now.toDateString()) return `today, ${time.format(date)}`;
  const format = date.getFullYear() === now.getFullYear() ? day : fullDay;
  return `${format.format(date)}, ${time.format(date)}`;
}

/** The local midnight that begins a date field's day, or a later day; undefined if it is blank. */
export function startOfDay(isoDay: string, daysLater = 0): number | undefined {
  const date = new Date(`${isoDay}T00:00`);
  const start = date.setDate(date.getDate() + daysLater);
  return Number.isNaN(start) ? undefined : start;
}
