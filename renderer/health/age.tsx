import { useEffect, useState } from 'react';
import { dayAndTime, timeAgo } from '#contract/format';
import { t } from '../ui/labels';

const refreshEveryMs = 5000;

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
      {now - of < refreshEveryMs ? t('just now') : timeAgo(now - of)}
    </span>
  );
