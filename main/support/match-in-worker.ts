import { sumBy } from 'es-toolkit';
import { onDemandWorker } from '../runtime/on-demand-worker';
import { matchItems, type Matching } from './match-items';
import type { SupportWorkerApi } from './support-worker';
import createWorker from './support-worker?nodeWorker';

const inWorker = onDemandWorker<SupportWorkerApi>(createWorker);

/** Less text than this is checked sooner than a worker starts. */
const fewCharacters = 20_000;

export function matchInWorker(matching: Matching) {
  const characters = matching.answer.length + sumBy(matching.passages, ({ text }) => text.length);
  if (characters < fewCharacters) return Promise.resolve(matchItems(matching));
  return inWorker((api) => api.matchItems(matching));
}
