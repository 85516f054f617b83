import { get, type IncomingMessage } from 'node:http';
import { get as getSecurely, type RequestOptions } from 'node:https';
import { text } from 'node:stream/consumers';
import { definePhrases, type Phrase } from '#contract/phrase';
import { refuse } from '#contract/problem';

const mostRedirects = 10;

const says = definePhrases('demoSignIn', {
  ledAway: 'The demo’s sign-in led away from this computer.',
  stopped: 'The demo’s sign-in stopped with status {status}: {page}',
  circles: 'The demo’s sign-in went round in circles.',
  again: 'Sign in again.',
});

const fail = (message: Phrase) => refuse('demo-sign-in', message, says.again);

const open = (url: URL, options: RequestOptions) =>
  new Promise<IncomingMessage>((resolve, reject) => {
    (url.protocol === 'https:' ? getSecurely : get)(url, options, resolve).on('error', reject);
  });

/**
 * Plays the browser's part in a sign-in to the demo, up to and including the loopback redirect.
 * `ca` is the certificate to trust where the demo serves https.
 */
export async function visitSignInPage(
  authorizationUrl: string,
  { ca }: { ca?: string | Buffer } = {},
): Promise<void> {
  const cookies = new Map<string, string>();
  let url = new URL(authorizationUrl);
  const providerOrigin = url.origin;

  for (let redirects = 0; redirects < mostRedirects; redirects++) {
    if (!['127.0.0.1', 'localhost'].includes(url.hostname)) fail(says.ledAway);
    const atProvider = url.origin === providerOrigin;
    const headers = atProvider ? { cookie: [...cookies.values()].join('; ') } : {};
    const response = await open(url, { headers, ca, agent: false });
    const page = await text(response);
    if (!atProvider) return;

    for (const header of response.headers['set-cookie'] ?? []) {
      const [cookie = ''] = header.split(';');
      cookies.set(cookie.slice(0, cookie.indexOf('=')), cookie);
    }
    const next =
      response.headers.location ??
      fail(says.stopped({ status: String(response.statusCode), page: page.slice(0, 200) }));
    url = new URL(next, url);
  }
  fail(says.circles);
}
