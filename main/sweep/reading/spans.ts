import { dayMs, type Period } from '#contract/sweep';

/** A stretch of time whose queries had all been read at `readAt`. */
export interface Span extends Period {
  readAt: number;
}

/** A citizen may still rate an answer for this long. */
const settlingMs = 3 * dayMs;

/** The parts of a period that none of the others covers, newest first. */
export function gapsIn({ since, until }: Period, covered: Period[]): Period[] {
  const gaps: Period[] = [];
  let from = since;
  for (const span of covered.toSorted((a, b) => a.since - b.since)) {
    if (span.until <= span.since) continue;
    if (from < Math.min(span.since, until)) {
      gaps.push({ since: from, until: Math.min(span.since, until) });
    }
    from = Math.max(from, span.until);
  }
  if (from < until) gaps.push({ since: from, until });
  return gaps.reverse();
}

/** What was never read, and what was read too soon for its ratings to be in. */
export const stillToRead = (period: Period, spans: Span[]) =>
  gapsIn(
    period,
    spans.map(({ since, until, readAt }) => ({
      since,
      until: Math.min(until, readAt - settlingMs),
    })),
  );
