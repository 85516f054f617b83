// How numbers and times are spelled, alike in the window, on the command line and in reports.
import { currentLocale, perLocale, translated } from './locale';

const unknown = '–';

const decimalSign = perLocale((locale) => (0.5).toLocaleString(locale).charAt(1));

const fixed = (value: number, decimals: number) =>
  value.toFixed(decimals).replace('.', decimalSign());

export const score = (value: number | null | undefined) =>
  typeof value === 'number' ? fixed(value, 2) : unknown;

const numbers = perLocale((locale) => new Intl.NumberFormat(locale));

export const wholeNumber = (value: number) => numbers().format(value);

/** "1,204.5", with at most two decimals. */
export const decimal = (value: number) =>
  value.toLocaleString(currentLocale(), { maximumFractionDigits: 2 });

/** A share of 1 as "12.5%". */
export const percentage = (share: number) =>
  share.toLocaleString(currentLocale(), { style: 'percent', maximumFractionDigits: 1 });

export const seconds = (ms: number | null | undefined, decimals = 2) =>
  typeof ms === 'number' ? `${fixed(ms / 1000, decimals)} s` : unknown;

const days = perLocale(
  (locale) =>
    new Intl.NumberFormat(locale, {
      style: 'unit',
      unit: 'day',
      unitDisplay: 'long',
      useGrouping: false,
    }),
);

/** "40 s", "15 min", "2 h 30 min" or "11 days", rounded up. */
export function timeSpan(ms: number): string {
  if (ms < 60_000) return `${Math.max(1, Math.ceil(ms / 1000))} s`;
  const minutes = Math.ceil(ms / 60_000);
  if (minutes < 60) return `${minutes} min`;
  if (minutes >= 48 * 60) return days().format(Math.ceil(minutes / (24 * 60)));
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ''}`;
}

function dateFormat(options: Intl.DateTimeFormatOptions): (epochMs: number) => string {
  const format = perLocale((locale) => new Intl.DateTimeFormat(locale, options));
  return (epochMs) => format().format(epochMs);
}

const time = dateFormat({ timeStyle: 'short' });
const day = dateFormat({ weekday: 'short', day: 'numeric', month: 'short' });

const weekday = dateFormat({ weekday: 'short' });

/** "14:02" */
export const timeOfDay = time;

/** "Fri 14:02" */
export const weekdayAndTime = (epochMs: number) => `${weekday(epochMs)} ${time(epochMs)}`;

/** "14:02:07" */
export const timeToSecond = dateFormat({ timeStyle: 'medium' });

/** "18 Dec 2026" */
export const date = dateFormat({ dateStyle: 'medium' });

/** "18 Dec", where the year is told nearby. */
export const dayAndMonth = dateFormat({ day: 'numeric', month: 'short' });

const ranges = perLocale((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium' }));

/** "12 – 18 Dec 2026" */
export const dateRange = (firstMs: number, lastMs: number) => ranges().formatRange(firstMs, lastMs);

/** "18 Dec 2026, 14:02", for a sentence that is kept. */
export const dateAndTime = (epochMs: number) => `${date(epochMs)}, ${time(epochMs)}`;

const nearDays = perLocale((locale) => new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }));

/** "today, 11:20", "Fri 18 Dec, 14:02", and with the year once that differs. */
export function dayAndTime(epochMs: number | null, now = new Date()): string {
  if (epochMs === null) return translated('time unknown');
  const then = new Date(epochMs);
  if (then.toDateString() === now.toDateString()) {
    return `${nearDays().format(0, 'day')}, ${time(epochMs)}`;
  }
  const dayOf = then.getFullYear() === now.getFullYear() ? day : date;
  return `${dayOf(epochMs)}, ${time(epochMs)}`;
}

/** For a list: the time of something today, and the day of anything older. */
export function timeOrDay(epochMs: number, now = new Date()): string {
  const then = new Date(epochMs);
  if (then.toDateString() === now.toDateString()) return time(epochMs);
  return then.getFullYear() === now.getFullYear() ? day(epochMs) : date(epochMs);
}

const relative = perLocale((locale) => new Intl.RelativeTimeFormat(locale));

/** "40 seconds ago", "3 minutes ago" or "5 hours ago", rounded down. */
export function timeAgo(ms: number): string {
  const past = Math.max(0, Math.floor(ms / 1000));
  if (past < 60) return relative().format(-past, 'second');
  if (past < 7200) return relative().format(-Math.floor(past / 60), 'minute');
  return relative().format(-Math.floor(past / 3600), 'hour');
}

const spellings = { score, seconds, timeSpan, timeAgo, date, dateAndTime };

/** A number or a time in a phrase. It is spelled when the phrase is worded, in that locale. */
export interface Quantity {
  spelling: keyof typeof spellings;
  value: number | null;
  decimals?: number;
}

export const quantity = (
  spelling: Quantity['spelling'],
  value: number | null | undefined,
  decimals?: number,
): Quantity => ({ spelling, value: value ?? null, ...(decimals !== undefined && { decimals }) });

export function spell({ spelling, value, decimals }: Quantity): string {
  if (value === null) return unknown;
  return spelling === 'seconds' ? seconds(value, decimals) : spellings[spelling](value);
}

export function fileSize(bytes: number): string {
  const mebibytes = bytes / 1024 / 1024;
  return `${decimal(mebibytes)} MiB`;
}

/** "2026-12-18 09:30", in UTC and in every language, for files that travel. */
export const utcMinute = (epochMs: number) =>
  new Date(epochMs).toISOString().slice(0, 16).replace('T', ' ');
