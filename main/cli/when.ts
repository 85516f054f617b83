import { InvalidArgumentError } from 'commander';
import { dayMs, midnight, type Period } from '#contract/sweep';

const unitsMs = { h: dayMs / 24, d: dayMs, w: 7 * dayMs };

const instant = (at: number): Period => ({ since: Math.max(0, at), until: Math.max(0, at) + 1 });

/** `Date` takes 30 February for a day in March. */
const isRealDay = (day: string) => new Date(`${day}T00:00Z`).getUTCDate() === Number(day.slice(-2));

/** The time that a word stands for: so long ago, an instant, or a whole local day. */
export function when(word: string, now = Date.now()): Period {
  const text = word.trim();
  const [, count, unit] = /^(\d{1,5}) ?([hdw])$/.exec(text.toLowerCase()) ?? [];
  if (unit) return instant(now - Number(count) * unitsMs[unit as keyof typeof unitsMs]);
  const [, day, time] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/i.exec(text) ?? [];
  const at = day && isRealDay(day) ? Date.parse(`${day}T${time ?? '00:00'}`) : NaN;
  if (Number.isNaN(at)) {
    throw new InvalidArgumentError(
      'It must be a time ago such as 7d, a date such as 2026-12-18, or an instant such as 2026-12-18T09:00:00Z.',
    );
  }
  return time ? instant(at) : { since: Math.max(0, at), until: midnight(at, 1) };
}
