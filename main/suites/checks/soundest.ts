import { countBy, median, sortBy } from 'es-toolkit';
import type { CheckedQuestion } from '#contract/suite';
import { judge } from './judge';
import type { Observation } from './observation';

const sourcesOf = ({ sources }: Observation) =>
  JSON.stringify(sources?.map(({ id, name }) => name ?? id).sort());

/**
 * Which of a question's repeated answers should become its baseline. The checks follow the
 * baseline, so the odd one out must not be taken.
 */
export function soundestAnswer<Answer extends { seen: Observation }>(
  { checks, referenceAnswer }: CheckedQuestion,
  answers: Answer[],
): Answer | undefined {
  const complete = answers.filter(({ seen }) => seen.outcome === 'complete');
  const alike = countBy(complete, ({ seen }) => sourcesOf(seen));
  const usualConfidence = median(complete.map(({ seen }) => seen.confidence ?? 0));
  return sortBy(complete, [
    ({ seen }) => seen.faults.length,
    ({ seen }) => checks.filter((check) => judge(check, seen, referenceAnswer)).length,
    ({ seen }) => -(alike[sourcesOf(seen)] ?? 0),
    ({ seen }) => Number(seen.declines) - (seen.sources?.length ?? -1),
    ({ seen }) => Math.round(Math.abs((seen.confidence ?? 0) - usualConfidence) * 100),
    ({ seen }) => -(seen.confidence ?? 0),
  ])[0];
}
