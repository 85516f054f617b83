import { traceAttachment, type TraceLookup } from '#contract/telemetry';
import type { StoredSession } from '../sessions/store/records';

/** Looks up each missing trace, but leaves a failing deployment alone. Gives how many turns have one. */
export async function gatherTraces(
  sessions: readonly StoredSession[],
  lookUp: (turnId: string) => Promise<TraceLookup>,
): Promise<number> {
  const failing = new Set<string | null>();
  let traced = 0;
  for (const { id, deploymentId, attachments } of sessions.flatMap(({ turns }) => turns)) {
    if (traceAttachment in attachments) traced++;
    else if (!failing.has(deploymentId)) {
      const { trace, problem } = await lookUp(id);
      if (trace) traced++;
      if (problem) failing.add(deploymentId);
    }
  }
  return traced;
}
