import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';

export interface Listener {
  origin: string;
  serve(handler: RequestListener): void;
  dropConnections(): void;
  close(): Promise<void>;
}

export interface ListenOptions {
  /** A free one by default. */
  port?: number;
  /** PEM, to serve https. */
  tls?: { key: string | Buffer; cert: string | Buffer };
}

export async function listen({ port = 0, tls }: ListenOptions = {}): Promise<Listener> {
  const server = tls ? createSecureServer(tls) : createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    origin: `${tls ? 'https' : 'http'}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    serve: (handler) => void server.on('request', handler),
    dropConnections: () => server.closeAllConnections(),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
