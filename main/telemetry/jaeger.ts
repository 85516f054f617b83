import { z } from 'zod';
import { problemOf, refuse } from '#contract/problem';
import type { Trace } from '#contract/telemetry';
import type { Turn } from '#contract/turn';
import { definePhrases } from '#contract/phrase';
import type { Datasource } from './datasource';
import { jaegerTraceSchema, readTrace } from './read-trace';

const says = definePhrases('trace-search', {
  tooMany:
    'The store cannot search by query id, and the trace was not among the many from around that time.',
  connectDirectly:
    'Look again in two minutes if the answer is new. Otherwise give the traces’ own address, through a tunnel to VictoriaTraces.',
});

const tracesSchema = z.object({ data: z.array(jaegerTraceSchema).nullable() });
const servicesSchema = z.object({ data: z.array(z.string()).nullable() });

const queryIdTag = 'genie.query_id';
const pageSize = 50;
const mostSearches = 12;
const hourMs = 3_600_000;
const retentionMs = 30 * 24 * hourMs;

export async function requireTraceStore(source: Datasource) {
  await source.get('/api/services', {}, servicesSchema);
}

type Sought = Pick<Turn, 'traceId' | 'queryId' | 'startedAt'>;

/** Null where the store has no trace of the turn, or none yet. */
export async function findTrace(source: Datasource, turn: Sought): Promise<Trace | null> {
  const { traceId, queryId, startedAt } = turn;
  const own = traceId ? await fetchTrace(source, traceId) : undefined;
  if (own) return readTrace(own, 'trace-id');
  const found = queryId ? await searchFor(source, queryId, startedAt) : undefined;
  // tempo-proxy's search results lack the spans' parents, and every value that is not text.
  if (found) return readTrace((await fetchTrace(source, found.traceID)) ?? found, 'query-id');
  // A wrong address answers 404 too, and must not pass for a trace that is still to come.
  await requireTraceStore(source);
  return null;
}

async function fetchTrace(source: Datasource, traceId: string) {
  try {
    const path = `/api/traces/${encodeURIComponent(traceId)}`;
    return (await source.get(path, {}, tracesSchema)).data?.[0];
  } catch (error) {
    if (problemOf(error).code === 'not-found') return undefined;
    throw error;
  }
}

type Period = [startMs: number, endMs: number];

/** The nearest first. The widest allows for clocks that disagree. */
function periodsAround(startedAt: number | null): Period[] {
  const now = Date.now();
  if (startedAt === null) return [[now - retentionMs, now + hourMs]];
  return [15_000, 5 * 60_000, hourMs].map((ms) => [startedAt - ms, startedAt + ms]);
}

/**
 * tempo-proxy ignores `tags` and lists any citizen's traces, so the match is made here. A page
 * that is full may have left the match out, and its time is searched again in halves.
 */
async function searchFor(source: Datasource, queryId: string, startedAt: number | null) {
  const waiting = periodsAround(startedAt);
  for (let searches = 0; searches < mostSearches; searches++) {
    const [startMs, endMs] = waiting.shift() ?? [];
    if (startMs === undefined || endMs === undefined) return undefined;
    const search = {
      service: 'genieai-chatqna',
      tags: JSON.stringify({ [queryIdTag]: queryId }),
      start: Math.round(startMs * 1000),
      end: Math.round(endMs * 1000),
      limit: pageSize,
    };
    const page = (await source.get('/api/traces', search, tracesSchema)).data ?? [];
    const found = page.find(({ spans }) =>
      spans.some(({ tags }) =>
        tags?.some(({ key, value }) => key === queryIdTag && String(value) === queryId),
      ),
    );
    if (found) return found;
    const middleMs = (startMs + endMs) / 2;
    if (page.length >= pageSize) waiting.unshift([middleMs, endMs], [startMs, middleMs]);
  }
  return refuse('too-many-traces', says.tooMany, says.connectDirectly);
}
