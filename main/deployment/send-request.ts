import type { Readable } from 'node:stream';
import { net, type Session } from 'electron';
import { type CertificateSummary, ProblemError } from '#contract/problem';
import { networkProblem, proxyWantsSignIn } from './network-problems';
import { tokenMask } from './token-mask';

export interface Outgoing {
  url: URL;
  method: string;
  headers: Headers;
  body: Buffer | null;
  signal?: AbortSignal | null;
  onSend?: () => void;
}

export interface Surroundings {
  session: Session;
  refusedCertificate: () => CertificateSummary | undefined;
  /** Called once, when the request no longer uses a connection. */
  onDone: () => void;
}

const bodilessStatuses = [204, 205, 304];
const unreadBytesLimit = 4 * 1024 * 1024;

/**
 * One request and its reply, with no redirect followed. It is built on `net.request` because
 * `net.fetch` shows neither a redirect nor a proxy's 407, and drops unread bytes on an error.
 */
export function sendRequest(outgoing: Outgoing, surroundings: Surroundings): Promise<Response> {
  const { url, method, signal } = outgoing;
  const token = /^Bearer (.+)/.exec(outgoing.headers.get('authorization') ?? '')?.[1] ?? '';
  const reply = Promise.withResolvers<Response>();
  let request: Electron.ClientRequest | undefined;
  let failBody: ((reason: unknown) => void) | undefined;
  let done = false;

  const finish = () => {
    if (done) return;
    done = true;
    signal?.removeEventListener('abort', onAbort);
    surroundings.onDone();
  };
  const hangUp = () => {
    if (!done) request?.abort();
    finish();
  };
  const fail = (reason: unknown) => {
    if (done) return;
    reply.reject(reason);
    failBody?.(reason);
    hangUp();
  };
  const onAbort = () => fail(signal?.reason);
  const onError = (error: Error) =>
    fail(new ProblemError(networkProblem(error, url.host, surroundings.refusedCertificate())));
  const onProxySignIn = () => fail(new ProblemError(proxyWantsSignIn(url.host)));
  const answer = (status: number, headers: RawHeaders, body: ReadableStream | null) => {
    try {
      const hasBody = !bodilessStatuses.includes(status);
      const response = new Response(hasBody ? body : null, {
        status,
        headers: headersOf(headers, token),
      });
      reply.resolve(Object.defineProperty(response, 'url', { value: url.href }));
    } catch {
      onError(new Error('ERR_INVALID_HTTP_RESPONSE'));
    }
  };

  try {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', onAbort);
    request = net.request({
      url: url.href,
      method,
      headers: Object.fromEntries(outgoing.headers),
      session: surroundings.session,
      credentials: 'omit',
      redirect: 'manual',
    });
    request.on('error', onError);
    request.on('login', ({ isProxy }, goOnWithout) => (isProxy ? onProxySignIn() : goOnWithout()));
    request.on('redirect', (status, _method, location, headers) => {
      answer(status, { ...headers, location }, null);
      hangUp();
    });
    request.on('response', (incoming) => {
      incoming.on('error', onError).on('end', finish);
      if (incoming.statusCode === 407) {
        onProxySignIn();
        return;
      }
      const body = bodyOf(incoming as unknown as Readable, token, hangUp);
      failBody = body.fail;
      answer(incoming.statusCode, incoming.headers, body.stream);
    });
    outgoing.onSend?.();
    request.end(outgoing.body ?? undefined);
  } catch (error) {
    fail(error);
  }
  return reply.promise;
}

type RawHeaders = Record<string, string | string[]>;

function headersOf(raw: RawHeaders, token: string) {
  const headers = new Headers();
  for (const [name, values] of Object.entries(raw)) {
    // Electron decodes header values as UTF-8, and Headers takes only bytes.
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
