import type { Readable } from 'node:stream';
import { ProblemError } from '#contract/problem';
import { networkProblem } from './network-problems';
import { tokenMask } from './token-mask';

export interface Outgoing {
  url: URL;
  method: string;
  headers: Headers;
  body: Buffer | null;
  signal?: AbortSignal | null;
  onSend?: () => void;
}

/** Values are decoded as UTF-8. */
type RawHeaders = Record<string, string | string[]>;

/** How a transport tells what became of its request. The first outcome counts. */
export interface Exchange {
  /** Ends when the transport must hang up. */
  abandoned: AbortSignal;
  reply: (status: number, headers: RawHeaders, body: Readable) => void;
  redirect: (status: number, headers: RawHeaders) => void;
  fail: (reason: unknown) => void;
}

const bodilessStatuses = [204, 205, 304];
const unreadBytesLimit = 4 * 1024 * 1024;

/**
 * One request and its reply, whichever transport carries it, with no redirect followed and the
 * token masked. `onDone` is called once, when the request no longer uses a connection.
 */
export function exchange(
  { url, headers: sent, signal }: Outgoing,
  transport: (exchange: Exchange) => void,
  onDone?: () => void,
): Promise<Response> {
  const token = /^Bearer (.+)/.exec(sent.get('authorization') ?? '')?.[1] ?? '';
  const outcome = Promise.withResolvers<Response>();
  const abandon = new AbortController();
  let failBody: ((reason: unknown) => void) | undefined;
  let done = false;

  const finish = () => {
    if (done) return;
    done = true;
    signal?.removeEventListener('abort', onAbort);
    onDone?.();
  };
  const hangUp = () => {
    if (!done) abandon.abort();
    finish();
  };
  const fail = (reason: unknown) => {
    if (done) return;
    outcome.reject(reason);
    failBody?.(reason);
    hangUp();
  };
  const onAbort = () => fail(signal?.reason);
  const answer = (status: number, headers: RawHeaders, body: ReadableStream | null) => {
    try {
      const hasBody = !bodilessStatuses.includes(status);
      const response = new Response(hasBody ? body : null, {
        status,
        headers: headersOf(headers, token),
      });
      outcome.resolve(Object.defineProperty(response, 'url', { value: url.href }));
    } catch {
      fail(new ProblemError(networkProblem(new Error('ERR_INVALID_HTTP_RESPONSE'), url.host)));
    }
  };

  try {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', onAbort);
    transport({
      abandoned: abandon.signal,
      fail,
      redirect(status, headers) {
        answer(status, headers, null);
        hangUp();
      },
      reply(status, headers, incoming) {
        incoming.on('end', finish);
        const body = bodyOf(incoming, token, hangUp);
        failBody = body.fail;
        answer(status, headers, body.stream);
      },
    });
  } catch (error) {
    fail(error);
  }
  return outcome.promise;
}

function headersOf(raw: RawHeaders, token: string) {
  const headers = new Headers();
  for (const [name, values] of Object.entries(raw)) {
    // Headers takes only bytes.
    for (const value of [values].flat())
      headers.append(name, Buffer.from(tokenMask(token)(Buffer.from(value))).toString('latin1'));
  }
  return headers;
}

/** A web stream discards its queue on an error, so a failure waits here until all has been read. */
function bodyOf(incoming: Readable, token: string, cancel: () => void) {
  const masked = tokenMask(token);
  let controller: ReadableStreamDefaultController<Uint8Array>;
  let open = true;
  let failure: { reason: unknown } | undefined;
  const failOnceRead = () => {
    if (failure && controller.desiredSize === unreadBytesLimit) controller.error(failure.reason);
  };
  const stream = new ReadableStream<Uint8Array>(
    {
      start: (given) => void (controller = given),
      pull: () => (failure ? failOnceRead() : void incoming.resume()),
      cancel: () => {
        open = false;
        cancel();
      },
    },
    { highWaterMark: unreadBytesLimit, size: (chunk) => chunk.byteLength },
  );
  incoming.on('data', (chunk: Buffer) => {
    if (!open) return;
    controller.enqueue(masked(chunk));
    if ((controller.desiredSize ?? 0) <= 0) incoming.pause();
  });
  incoming.on('end', () => {
    if (open) controller.close();
  });
  const fail = (reason: unknown) => {
    open = false;
    failure = { reason };
    failOnceRead();
  };
  return { stream, fail };
}
