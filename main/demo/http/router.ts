import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { parseJson } from '../../protocol/json-value';
import { hangUp, internalError, Refusal, send } from './replies';

export interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  /** What stood for `:id` in the route's path. */
  id: string;
  query: Record<string, string>;
  /** The body, or undefined where it is not JSON. */
  json: unknown;
}

/** What a handler returns is sent as JSON; one that returns nothing has replied by itself. */
export type Handler = (call: Call) => unknown;

/** Keyed like `GET /api/files/:id`. The first match wins, and `*` matches anything. */
export type Routes = Record<string, Handler>;

export interface SeenRequest {
  method: string;
  url: string;
  headers: IncomingMessage['headers'];
  /** Empty for the identity provider's requests, which it reads by itself. */
  body: string;
}

export const describeRequest = (request: IncomingMessage, body = ''): SeenRequest => ({
  method: request.method ?? 'GET',
  url: request.url ?? '/',
  headers: request.headers,
  body,
});

export const mapRoutes = (routes: Routes, wrap: (handler: Handler) => Handler): Routes =>
  Object.fromEntries(Object.entries(routes).map(([key, handler]) => [key, wrap(handler)]));

export const mountRoutes = (prefix: string, routes: Routes): Routes =>
  Object.fromEntries(
    Object.entries(routes).map(([key, handler]) => [key.replace(' ', ` ${prefix}`), handler]),
  );

export function route(routes: Routes, onRequest?: (seen: SeenRequest) => void): RequestListener {
  const table = Object.entries(routes).map(([key, handler]) => ({
    pattern: new RegExp(`^${key.replace('*', '.*').replace(':id', '([^/]+)')}$`),
    handler,
  }));

  async function dispatch(request: IncomingMessage, response: ServerResponse) {
    const seen = describeRequest(request, await text(request));
    onRequest?.(seen);
    const url = new URL(seen.url, 'http://127.0.0.1');
    for (const { pattern, handler } of table) {
      const match = pattern.exec(`${seen.method} ${url.pathname}`);
      if (!match) continue;
      const query = Object.fromEntries(url.searchParams);
      const json = parseJson(seen.body);
      const reply = await handler({ request, response, id: match[1] ?? '', query, json });
      if (reply) send(response, reply);
      return;
    }
    throw new Refusal(404, { detail: 'Not Found' });
  }

  return (request, response) => {
    dispatch(request, response).catch((error: unknown) => {
      const { body, status } = error instanceof Refusal ? error : internalError();
      if (response.headersSent) hangUp(response);
      else send(response, body, status);
    });
  };
}
