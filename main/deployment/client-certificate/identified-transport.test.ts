import { once } from 'node:events';
import { createServer } from 'node:https';
import { expect, onTestFinished, test } from 'vitest';
import { certificateErrors, summarize } from '../certificates';
import fixture from '../fixtures/client-certificate.json';
import { IdentifiedTransport } from './identified-transport';

const { certificate: cert, lockedKey: key } = fixture;
const passphrase = 'clé';

async function start(handle, { trusted = true } = {}) {
  const options = { cert, key, passphrase, ca: cert, requestCert: true, rejectUnauthorized: true };
  const server = createServer(options, handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `https://127.0.0.1:${server.address().port}`;
  const transport = new IdentifiedTransport({
    origin,
    loadIdentity: async () => ({ format: 'pem', content: cert + key, passphrase }),
    session: () => ({ resolveProxy: async () => 'DIRECT', getUserAgent: () => 'console' }),
    judge: (host, shown, error) => ({
      summary: summarize(host, shown),
      error: trusted ? certificateErrors.none : error,
    }),
  });
  const headers = new Headers({ authorization: 'Bearer a-token-of-some-length' });
  const send = (signal?) =>
    transport.send({ url: new URL(origin), method: 'POST', headers, body: null, signal });
  return { send, server, transport, origin };
}

const problem = (code) => ({ problem: { code } });

test('it serves its own origin alone', async () => {
  const { transport, origin } = await start(() => undefined);
  const urls = [`${origin}/api`, origin.replace('https', 'http'), 'https://127.0.0.1'];
  expect(urls.map((url) => transport.serves(new URL(url)))).toEqual([true, false, false]);
});

test('a server that is not trusted gets no request', async () => {
  let requests = 0;
  const { send } = await start(() => requests++, { trusted: false });
  await expect(send()).rejects.toMatchObject({
    problem: { code: 'certificate-refused', certificate: { subject: 'Support desk' } },
  });
  expect(requests).toBe(0);
});

test('a stream that breaks keeps what had come, with the token masked', async () => {
  const { send } = await start((request, response) =>
    response.write(`You sent ${request.headers.authorization}.`, () => response.socket.end()),
  );
  const reader = (await send()).body.pipeThrough(new TextDecoderStream()).getReader();
  const { value } = await reader.read();
  expect(value).toMatch(/^You sent Bearer /);
  expect(value).not.toContain('a-token-of-some-length');
  await expect(reader.read()).rejects.toMatchObject(problem('connection-dropped'));
});

test('stopping hangs up', async () => {
  const hungUp = Promise.withResolvers();
  const { send } = await start((_, response) => response.on('close', hungUp.resolve).write('…'));
  const stop = new AbortController();
  const response = await send(stop.signal);
  stop.abort(new Error('stopped'));
  await expect(response.text()).rejects.toThrow('stopped');
  await hungUp.promise;
});

test('a redirect is shown with its whole address, and a closed port is named', async () => {
  const { send, server, origin } = await start((_, response) =>
    response.writeHead(302, { location: '/moved' }).end(),
  );
  const response = await send();
  expect(response.headers.get('location')).toBe(`${origin}/moved`);
  await response.text();
  await once(server.close(), 'close');
  await expect(send()).rejects.toMatchObject(problem('connection-refused'));
});
