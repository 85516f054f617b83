import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { problemOf } from '#contract/problem';
import type { Connection } from '../../deployment/connection';
import { searchFailedWords } from './log-patterns';

/** The most that the search route gives, and as many as the console asks of the other. */
const mostRows = 1000;

const text = z.string().catch('');

const replySchema = z.object({
  logs: z.array(
    z
      .object({
        timestamp: text,
        date: text,
        time: text,
        level: text,
        service: text,
        message: text,
        fields: z.record(z.string(), z.unknown()).catch({}),
      })
      .nullable()
      .catch(null),
  ),
  total: z.number().catch(0),
  limit: z.number().optional().catch(undefined),
});
type Reply = z.infer<typeof replySchema>;

/** Epoch milliseconds, by the server's clock. */
export interface Period {
  from: number;
  until: number;
}

export interface LogRow {
  at: number;
  level: string;
  service: string;
  message: string;
  fields: Record<string, unknown>;
}

/** Older rows give a date and a time of day, with no zone. Containers keep UTC. */
const rowsOf = ({ logs }: Reply): LogRow[] =>
  logs
    .filter((row) => row !== null)
    .map(({ timestamp, date, time, ...row }) => ({
      ...row,
      at: Date.parse(timestamp || `${date}T${time}Z`),
    }));

/** Only releases that read a log store stamp their rows, and only they see every service. */
const isFromStore = ({ logs }: Reply) => logs.some((row) => row?.timestamp);

const isPartial = ({ logs, total }: Reply) => total > logs.length || logs.length >= mostRows;

/** The servers' lines in a period, oldest first. It needs the role `admin`. */
export async function fetchLogRows(from: Pick<Connection, 'getJson'>, period: Period) {
  const [start = '', end = ''] = [period.from, period.until].map((at) =>
    new Date(at).toISOString(),
  );
  const get = (path: string, options: Record<string, string>) =>
    from.getJson(`/api/admin/logs${path}?${new URLSearchParams(options).toString()}`, replySchema);
  const bySecond = (q?: string) =>
    get('', { start, end, limit: String(mostRows), ...(q && { q }) });
  const days = { dateRange: 'custom', startDate: start.slice(0, 10), endDate: end.slice(0, 10) };
  const byDay = (term?: string) => get('/search', { ...days, ...(term && { term }) });

  // Older releases lack the first route, or have one of that name that takes no instants.
  const first = await bySecond().catch((error: unknown) => {
    if (['forbidden', 'unauthorized', 'sign-in-needed'].includes(problemOf(error).code))
      throw error;
    return null;
  });
  const takesInstants =
    first !== null && (isFromStore(first) || (first.logs.length === 0 && first.limit === mostRows));
  const reply = takesInstants ? first : await byDay();
  const backendOnly = !takesInstants && !isFromStore(reply) && reply.limit === undefined;
  const partial = isPartial(reply);

  // On a busy server, the line that matters most must not be among those left out.
  const failures =
    partial && !backendOnly ? await (takesInstants ? bySecond : byDay)(searchFailedWords) : null;
  const rows = [...rowsOf(reply), ...(failures ? rowsOf(failures) : [])]
    .filter(({ at }) => at >= period.from && at <= period.until)
    .sort((a, b) => a.at - b.at);
  return {
    rows: failures ? uniqBy(rows, (row) => JSON.stringify(row)) : rows,
    backendOnly,
    partial,
  };
}
