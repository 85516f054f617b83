import { z } from 'zod';
import { problemOf } from '#contract/problem';
import type { Trace } from '#contract/telemetry';
import type { Turn } from '#contract/turn';
import type { Datasource } from './datasource';
import { jaegerTraceSchema, readTrace } from './read-trace';

const tracesSchema = z.object({ data: z.array(jaegerTraceSchema).nullable() });
const servicesSchema = z.object({ data: z.array(z.string()).nullable() });

const queryIdTag = 'genie.query_id';
const hourMs = 3_600_000;
const retentionMs = 30 * 24 * hourMs;

export async function requireTraceStore(source: Datasource) {
  await source.get('/api/services', {}, servicesSchema);
}

type Sought = Pick<Turn, 'traceId' | 'queryId' | 'startedAt'>;

/** Null where the store has no trace of the turn, or none yet. */
export async function findTrace(source: Datasource, turn: Sought): Promise<Trace | null> {
  const { traceId, queryId, startedAt } = turn;
  const own = traceId ? await byTraceId(source, traceId) : null;
  if (own) return own;
  if (queryId) return byQueryId(source, queryId, startedAt);
  // A wrong address answers 404 too, and must not pass for a trace that is still to come.
  await requireTraceStore(source);
  return null;
}

async function byTraceId(source: Datasource, traceId: string) {
  try {
    const { data } = await source.get(`/api/traces/${traceId}`, {}, tracesSchema);
    return data?.[0] ? readTrace(data[0], 'trace-id') : null;
  } catch (error) {
    if (problemOf(error).code === 'not-found') return null;
    throw error;
  }
}

async function byQueryId(source: Datasource, queryId: string, startedAt: number | null) {
  const now = Date.now();
  // An hour either way allows for clocks that disagree.
  const [startMs, endMs] = [(startedAt ?? now - retentionMs) - hourMs, (startedAt ?? now) + hourMs];
  const search = {
    service: 'genieai-chatqna',
    tags: JSON.stringify({ [queryIdTag]: queryId }),
    start: Math.round(startMs * 1000),
    end: Math.round(endMs * 1000),
    limit: 1,
  };
  const found = (await source.get('/api/traces', search, tracesSchema)).data?.[0];
  // A store that ignored the tag would hand over some other citizen's trace.
  const isOfQuery = found?.spans.some(({ tags }) =>
    tags?.some(({ key, value }) => key === queryIdTag && String(value) === queryId),
  );
  return found && isOfQuery ? readTrace(found, 'query-id') : null;
}
