import type { z } from 'zod';
import type { Connection } from '../../deployment/connection';
import { readJson, withinSeconds } from '../../deployment/replies';

const visitSeconds = 10;
const bodyBytes = 1024 * 1024;

export interface Visit<Body> {
  status: number;
  /** Null where the reply was an error, a web page or other data. */
  body: Body | null;
  /** How far the server's clock is ahead of ours at the least; null where it sent no date. */
  clockAheadMs: number | null;
}

/** One GET without a token. It refuses only where no reply came. */
export const visit = <Schema extends z.ZodType>(
  connection: Connection,
  url: string,
  schema: Schema,
  redirect: RequestInit['redirect'] = 'error',
) =>
  withinSeconds(visitSeconds, url, undefined, async (signal): Promise<Visit<z.output<Schema>>> => {
    const sentAt = Date.now();
    const response = await connection.fetch(url, { signal, redirect });
    const clockAheadMs = leastDifference(response.headers.get('date'), sentAt, Date.now());
    const body = await readJson(response, schema, bodyBytes).catch(() => null);
    signal.throwIfAborted();
    return { status: response.status, body, clockAheadMs };
  });

/** The server read its clock at some time during the request, and rounded it down to a second. */
function leastDifference(date: string | null, sentAt: number, answeredAt: number) {
  const serverTime = Date.parse(date ?? '');
  if (Number.isNaN(serverTime)) return null;
  return Math.max(0, serverTime - answeredAt) + Math.min(0, serverTime + 1000 - sentAt);
}
