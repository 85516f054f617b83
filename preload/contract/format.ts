// How numbers and times are spelled, alike in the window, on the command line and in reports.

export const locale = 'en-GB';

const unknown = '–';

export const score = (value: number | null | undefined) => value?.toFixed(2) ?? unknown;

export const wholeNumber = (value: number) => value.toLocaleString(locale);

/** "1,204.5", with at most two decimals. */
export const decimal = (value: number) =>
  value.toLocaleString(locale, { maximumFractionDigits: 2 });

/** A share of 1 as "12.5%". */
export const percentage = (share: number) =>
  share.toLocaleString(locale, { style: 'percent', maximumFractionDigits: 1 });

export const seconds = (ms: number | null | undefined, decimals = 2) =>
  typeof ms === 'number' ? `${(ms / 1000).toFixed(decimals)} s` : unknown;

/** "40 s", "15 min", "2 h 30 min" or "11 days", rounded up. */
export function timeSpan(ms: number): string {
  if (ms < 60_000) return `${Math.max(1, Math.ceil(ms / 1000))} s`;
  const minutes = Math.ceil(ms / 60_000);
  if (minutes < 60) return `${minutes} min`;
  if (minutes >= 48 * 60) return `${Math.ceil(minutes / (24 * 60))} days`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ''}`;
}

const time = new Intl.DateTimeFormat(locale, { timeStyle: 'short' });
const day = new Intl.DateTimeFormat(locale, { weekday: 'short', day: 'numeric', month: 'short' });
const fullDay = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });

const preciseTime = new Intl.DateTimeFormat(locale, { timeStyle: 'medium' });

const weekday = new Intl.DateTimeFormat(locale, { weekday: 'short' });

/** "14:02" */
export const timeOfDay = (epochMs: number) => time.format(epochMs);

/** "Fri 14:02" */
export const weekdayAndTime = (epochMs: number) =>
  `${weekday.format(epochMs)} ${time.format(epochMs)}`;

/** "14:02:07" */
export const timeToSecond = (epochMs: number) => preciseTime.format(epochMs);

/** "18 Dec 2026" */
export const date = (epochMs: number) => fullDay.format(epochMs);

/** "18 Dec 2026, 14:02", for a sentence that is kept. */
export const dateAndTime = (epochMs: number) => `${date(epochMs)}, ${time.format(epochMs)}`;

/** "today, 11:20", "Fri 18 Dec, 14:02", and with the year once that differs. */
export function dayAndTime(epochMs: number | null, now = new Date()): string {
  if (epochMs === null) return 'time unknown';
  const then = new Date(epochMs);
  if (then.toDateString() === now.toDateString()) return `today, ${time.format(then)}`;
  const format = then.getFullYear() === now.getFullYear() ? day : fullDay;
  return `${format.format(then)}, ${time.format(then)}`;
}

const relative = new Intl.RelativeTimeFormat(locale);

/** "40 seconds ago", "3 minutes ago" or "5 hours ago", rounded down. */
export function timeAgo(ms: number): string {
  const past = Math.max(0, Math.floor(ms / 1000));
  if (past < 60) return relative.format(-past, 'second');
  if (past < 7200) return relative.format(-Math.floor(past / 60), 'minute');
  return relative.format(-Math.floor(past / 3600), 'hour');
}
