import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ProblemError } from '#contract/problem';
import { definePhrases } from '#contract/phrase';
import type { Grant, Provider } from './provider';

const says = definePhrases('browser-sign-in', {
  timedOut:
    'The browser did not come back within {minutes} minutes. Usually Keycloak does not allow the console’s redirect, and shows "Invalid parameter: redirect_uri".',
  allowRedirect:
    'Ask the administrator to add http://127.0.0.1/callback to the redirect URIs of the client "{clientId}" (see docs/connecting.md), then sign in again.',
});

const patienceMinutes = 5;

const timedOut = (clientId: string) =>
  new ProblemError({
    code: 'sign-in-timed-out',
    message: says.timedOut({ minutes: patienceMinutes }),
    nextStep: says.allowRedirect({ clientId }),
  });

function tell(response: ServerResponse, status: number, text: string) {
  response.writeHead(status, {
    'content-type': 'text/plain; charset=utf-8',
    'cache-control': 'no-store',
    connection: 'close',
  });
  response.end(text);
}

/** The code flow with PKCE and a loopback redirect (RFC 8252). `visit` shows the sign-in page. */
export async function signInWithBrowser(
  provider: Provider,
  visit: (link: string) => Promise<void>,
  signal = new AbortController().signal,
): Promise<Grant> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const redirectUri = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`;
  const redirect = Promise.withResolvers<{ url: URL; response: ServerResponse }>();
  const cancel = () => redirect.reject(signal.reason);
  let timer: NodeJS.Timeout | undefined;
  try {
    const authorization = await provider.authorize(redirectUri);
    signal.throwIfAborted();
    signal.addEventListener('abort', cancel);
    timer = setTimeout(
      () => redirect.reject(timedOut(provider.client.clientId)),
      patienceMinutes * 60_000,
    );

    let answered = false;
    server.on('request', (request, response) => {
      const url = new URL(redirectUri);
      url.search = URL.parse(request.url ?? '', redirectUri)?.search ?? '';
      // Any local program can reach this port; only the provider's redirect knows the state.
      if (answered || url.searchParams.get('state') !== authorization.state) {
        tell(response, 400, 'This is not the sign-in that GENIE Console is waiting for.');
        return;
      }
      answered = true;
      redirect.resolve({ url, response });
    });
    visit(authorization.link).catch(redirect.reject);

    const { url, response } = await redirect.promise;
    try {
      const grant = await authorization.finish(url);
      tell(response, 200, 'You are signed in to GENIE Console. You can close this tab.');
      return grant;
    } catch (error) {
      tell(response, 400, 'The sign-in failed. GENIE Console shows why.');
      throw error;
    }
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', cancel);
    server.close();
  }
}
