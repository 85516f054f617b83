import type { ServerResponse } from 'node:http';

/** Thrown to end a request with this reply. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly body: object | string,
  ) {
    super(`Request failed with status code ${status}`);
  }
}

export const internalError = () => new Refusal(500, 'Internal Server Error');

export const badGateway = () =>
  new Refusal(502, { message: 'An invalid response was received from the upstream server' });

export function send(response: ServerResponse, body: object | string, status = 200): void {
  const isText = typeof body === 'string';
  response.writeHead(status, { 'content-type': isText ? 'text/plain' : 'application/json' });
  response.end(isText ? body : JSON.stringify(body));
}

/** Returns a function that sends one `data:` frame. */
export function openEventStream(response: ServerResponse): (data: string) => void {
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
  response.flushHeaders();
  return (data) => void response.write(`data: ${data}\n\n`);
}

/** Closes the connection in the middle of a reply, after what was already written. */
export const hangUp = (response: ServerResponse) => void response.socket?.end();
