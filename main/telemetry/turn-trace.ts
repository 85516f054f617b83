import { type Problem, problemOf } from '#contract/problem';
import {
  indexingMinutes,
  type Trace,
  traceAttachment,
  type TraceLookup,
  traceSchema,
} from '#contract/telemetry';
import type { Turn } from '#contract/turn';
import { definePhrases } from '#contract/phrase';
import { ownDeploymentOf } from '../sessions/own-deployment';
import type { SessionStore } from '../sessions/store/session-tables';
import type { Turns } from '../sessions/turns';
import { openDatasource } from './datasource';
import { findTrace } from './jaeger';
import type { TelemetryParts } from './telemetry-parts';

const says = definePhrases('trace', {
  unreadable: 'The trace saved with this turn is damaged, or in a newer format.',
  update: 'Update the console, or ask for the file to be exported again.',
});

interface Parts extends TelemetryParts {
  store: { sessions: Pick<SessionStore, 'attachments' | 'attach'> };
  turns: Pick<Turns, 'turn'>;
  /** Slow enough to belong in a worker. */
  maskCredentials: (trace: Trace) => Promise<Trace>;
}

const unreadable: Problem = {
  code: 'trace-unreadable',
  message: says.unreadable,
  nextStep: says.update,
};

/** An attachment may have come from a file, and be anything. */
async function readAttachment({ store }: Pick<Parts, 'store'>, turnId: string) {
  const attachment = (await store.sessions.attachments(turnId))[traceAttachment];
  return traceSchema.optional().safeParse(attachment);
}

export const savedTrace = async (parts: Pick<Parts, 'store'>, turnId: string) =>
  (await readAttachment(parts, turnId)).data ?? null;

const mayStillBeIndexed = ({ startedAt, timing }: Turn) =>
  startedAt !== null && Date.now() < startedAt + (timing?.totalMs ?? 0) + indexingMinutes * 60_000;

const spanCount = (trace: Trace | null) => (trace ? trace.spans.length + trace.omitted : 0);

/** Asks the trace store once, and saves what it has if that is more than the turn had. */
export async function lookUpTrace(parts: Parts, turnId: string): Promise<TraceLookup> {
  const saved = await readAttachment(parts, turnId);
  if (!saved.success) return { trace: null, search: 'settled', problem: unreadable };
  let trace = saved.data ?? null;

  const turn = await parts.turns.turn(turnId);
  const deployment = ownDeploymentOf(turn, parts.deployments);
  if (!deployment) return { trace, search: 'no-deployment' };
  if (!turn.traceId && !turn.queryId) return { trace, search: 'no-id' };
  try {
    const source = await openDatasource(parts, deployment.id, 'traces');
    if (!source) return { trace, search: 'not-connected' };
    const found = await findTrace(source, turn);
    if (found && spanCount(found) > spanCount(trace)) {
      trace = await parts.maskCredentials(found);
      await parts.store.sessions.attach(turnId, traceAttachment, trace);
    }
    return { trace, search: mayStillBeIndexed(turn) ? 'waiting' : 'settled' };
  } catch (error) {
    return { trace, search: 'settled', problem: problemOf(error) };
  }
}
