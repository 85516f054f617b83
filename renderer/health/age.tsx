import { useEffect, useState } from 'react';
import { dayAndTime } from '#contract/format';

const refreshEveryMs = 5000;

/** "8 s", "2 min", "3 h" */
export function shortDuration(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  if (seconds < 60) return `${seconds} s`;
  return seconds < 7200 ? `${Math.floor(seconds / 60)} min` : `${Math.floor(seconds / 3600)} h`;
}

/** The time, to a few seconds, and never before `atLeast`. */
export function useNow(atLeast: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), refreshEveryMs);
    return () => clearInterval(timer);
  }, []);
  return Math.max(now, atLeast);
}

export const Age = ({ of, now }: { of: number | null; now: number }) =>
  of === null ? (
    '–'
  ) : (
    <span title={dayAndTime(of)}>
      {now - of < refreshEveryMs ? 'just now' : `${shortDuration(now - of)} ago`}
    </span>
  );
