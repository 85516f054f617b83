export interface Measurement {
  name: string;
  ours: number;
  /** Null, as is the ratio, for a figure that is only reported. */
  baseline: number | null;
  ratio: number | null;
  unit: string;
  note?: string;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;

export const median = (values: number[]) => percentile(values, 0.5);

/** Runs each measure in turns, so that a busy spell on the machine falls on all alike. */
export async function inTurns<Value>(runs: number, measures: (() => Value | Promise<Value>)[]) {
  const results = measures.map((): Value[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results;
}

export function compared(name: string, ourRuns: number[], baselineRuns: number[], unit = 'ms') {
  const [ours, baseline] = [median(ourRuns), median(baselineRuns)];
  return { name, ours, baseline, ratio: ours / baseline, unit };
}

export const reported = (name: string, runs: number[], unit: string): Measurement => ({
  name,
  ours: median(runs),
  baseline: null,
  ratio: null,
  unit,
});
