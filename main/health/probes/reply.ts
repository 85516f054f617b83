import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { problemOf, refuse } from '#contract/problem';
import { definePhrases } from '#contract/phrase';
import type { Connection } from '../../deployment/connection';
import { boundedBody, withinSeconds } from '../../deployment/replies';

const says = definePhrases('probe', {
  failed: 'The probe failed ({reason}).',
  checkAddress: 'Check the address.',
});

export type Prober = Pick<Connection, 'fetch' | 'fetchSignedIn'>;

/** Stock ChatQnA answers nothing while it waits for the model, and is then slow, not down. */
export const probeSeconds = 8;
const probeBytes = 4 * 1024 * 1024;

export interface Answered {
  failure?: undefined;
  status: number;
  ms: number;
  headers: Headers;
  webPage: boolean;
  /** Undefined unless the body is JSON. */
  json: unknown;
}

/** A failure is a Problem's code. */
export type Reply = Answered | { failure: string };

/** Chromium refuses some ports, the embedding service's 6000 among them, and so does Node's fetch. */
async function fetchWithNode(url: string, signal: AbortSignal): Promise<Response> {
  try {
    const request = get(url, { signal, agent: false });
    const [incoming] = (await once(request, 'response')) as [IncomingMessage];
    const status = incoming.statusCode === 204 ? 200 : incoming.statusCode;
    return new Response(Readable.toWeb(incoming) as ReadableStream, { status });
  } catch (error) {
    const codes: Partial<Record<string, string>> = {
      ECONNREFUSED: 'connection-refused',
      ECONNRESET: 'connection-dropped',
      ENOTFOUND: 'host-not-found',
    };
    const code = codes[(error as NodeJS.ErrnoException).code ?? ''] ?? 'unreachable';
    return refuse(code, says.failed({ reason: problemOf(error).message }), says.checkAddress);
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One GET, timed and bounded. It never rejects. */
export async function request(
  prober: Prober,
  url: string,
  { signedIn = false, signal: stop }: { signedIn?: boolean; signal: AbortSignal },
): Promise<Reply> {
  let sentAt = performance.now();
  const send = (signal: AbortSignal) =>
    signedIn
      ? prober.fetchSignedIn(url, { signal }, () => (sentAt = performance.now()))
      : prober.fetch(url, { signal }).catch((error: unknown) => {
          if (problemOf(error).code !== 'unsafe-port' || !url.startsWith('http:')) throw error;
          return fetchWithNode(url, signal);
        });
  try {
    return await withinSeconds(probeSeconds, url, stop, async (signal) => {
      const response = await send(signal);
      const chunks = await Array.fromAsync(boundedBody(response, probeBytes));
      const ms = Math.round(performance.now() - sentAt);
      const text = new TextDecoder().decode(Buffer.concat(chunks)).trimStart();
      const { status, headers } = response;
      return { status, headers, ms, webPage: text.startsWith('<'), json: parsed(text) };
    });
  } catch (error) {
    return { failure: problemOf(error).code };
  }
}
