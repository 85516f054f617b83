import { budgetWindowMs, type BatchEstimate } from '#contract/batch';
import type { Deployment } from '#contract/deployment';
import { capabilitiesOf } from '../products/products';
import { ourShareOf, waitForLast } from './budgets';
import type { PacingStore } from './store/pacing-tables';

/** Questions in 15 minutes, or null where no citizen shares the deployment's limits. */
export const rateOf = (deployment: Deployment, raisedTo?: number) =>
  capabilitiesOf(deployment).paced ? (raisedTo ?? deployment.batchRate) : null;

export async function estimateBatch(
  store: PacingStore,
  deployment: Deployment,
  questions: number,
  raisedTo?: number,
): Promise<BatchEstimate> {
  const rate = rateOf(deployment, raisedTo);
  if (rate === null) return { rate, waitMs: 0 };
  const past = await store.pastCalls(deployment.address);
  const asked = past.filter(({ kind }) => kind === 'question').map(({ ageMs }) => ageMs);
  const waitMs = waitForLast({ calls: rate, windowMs: budgetWindowMs }, asked, questions);

  const { limit } = await store.filesLimit(deployment.address);
  const fileCalls = past.flatMap(({ fileCalls, ageMs }) => Array<number>(fileCalls).fill(ageMs));
  const filesWaitMs = limit ? waitForLast(ourShareOf(limit), fileCalls, questions) : 0;
  return filesWaitMs > waitMs
    ? { rate, waitMs: filesWaitMs, byFilesLimit: true }
    : { rate, waitMs };
}
