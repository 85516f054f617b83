export const dayMs = 86_400_000;

/** The start of that day in UTC. Dates made from it stay the same when the demo restarts. */
export const daysAgo = (days: number): number => (Math.floor(Date.now() / dayMs) - days) * dayMs;

export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
