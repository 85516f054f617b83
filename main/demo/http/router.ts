import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { addRoute, createRouter, findRoute } from 'rou3';
import { parseJson } from '../../protocol/json-value';
import { hangUp, internalError, Refusal, send } from './replies';

export interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  /** What stood for `:id` in the route's path. */
  id: string;
  params: Partial<Record<string, string>>;
  /** Each parameter's last value; `parameters` has them all. */
  query: Partial<Record<string, string>>;
  parameters: URLSearchParams;
  /** The body, or undefined where it is not JSON. */
  json: unknown;
}

/** What a handler returns is sent as JSON; one that returns nothing has replied by itself. */
export type Handler = (call: Call) => unknown;

/** Keyed like `GET /api/files/:id`. The most exact match wins, and `/**` matches any path. */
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
  const router = createRouter<Handler>();
  for (const [key, handler] of Object.entries(routes)) {
    const [method, path = ''] = key.split(' ');
    addRoute(router, method === 'ANY' ? '' : method, path, handler);
  }

  async function dispatch(request: IncomingMessage, response: ServerResponse) {
    const seen = describeRequest(request, await text(request));
    onRequest?.(seen);
    const { pathname, searchParams: parameters } = new URL(seen.url, 'http://127.0.0.1');
    const match = findRoute(router, seen.method, pathname);
    if (!match) throw new Refusal(404, { detail: 'Not Found' });
    const { data: handler, params = {} } = match;
    const asked = {
      id: params.id ?? '',
      params,
      query: Object.fromEntries(parameters),
      parameters,
    };
    const reply = await handler({ request, response, ...asked, json: parseJson(seen.body) });
    if (reply) send(response, reply);
  }

  return (request, response) => {
    dispatch(request, response).catch((error: unknown) => {
      const { body, status } = error instanceof Refusal ? error : internalError();
      if (response.headersSent) hangUp(response);
      else send(response, body, status);
    });
  };
}
