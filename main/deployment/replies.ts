import type { z } from 'zod';
import { refuse } from '#contract/problem';
import { definePhrases } from '#contract/phrase';

const says = definePhrases('api-reply', {
  needsAdmin: '{path} needs the "admin" role, which your account lacks (403).',
  needsRole: '{path} needs a role, which your account lacks (403).',
  unauthorized: 'The deployment did not accept the sign-in for {path} (401).',
  signInAgain: 'Sign in again. If it repeats, check the issuer and the client in Settings.',
  askForRole: 'Ask the Keycloak administrator for it, then sign in again.',
  notFound: 'The deployment has nothing at {path} (404).',
  mayBeGone:
    'Check the deployment’s address. The item may also be gone, or this release may lack it.',
  limited: 'The deployment is limiting requests (429).',
  wait: 'Wait a few minutes, then try again.',
  status: 'The deployment answered {path} with status {status}.',
  seeHealth: 'Try again. If it repeats, see Health, or have the server’s logs checked.',
  webPage: 'The deployment answered {path} with a web page, not with data.',
  anyPath:
    'Check the deployment’s address: GENIE.AI shows its web app for any path that it does not know.',
  tooLarge: 'The reply from {path} passed the limit of {mebibytes} MiB.',
  askLess: 'Ask for less at once, or fetch it with another tool.',
  unknownForm: 'The reply from {path} is not in a form that the console knows.',
  checkRelease:
    'Check that the address is that of a GENIE.AI deployment, and report its release if so.',
  timedOut: '{host} did not finish its reply within {seconds} seconds.',
  checkNetwork: 'Check your network or VPN, then try again.',
});

/** Refuses a reply that is not a success, in words that say what to do. */
export async function requireSuccess(response: Response) {
  if (response.ok) return;
  await response.body?.cancel().catch(() => undefined);
  const { status } = response;
  const { pathname } = new URL(response.url);
  if (status === 401) {
    refuse('unauthorized', says.unauthorized({ path: pathname }), says.signInAgain);
  }
  if (status === 403) {
    const needs = pathname.includes('/api/admin/') ? says.needsAdmin : says.needsRole;
    refuse('forbidden', needs({ path: pathname }), says.askForRole);
  }
  if (status === 404) {
    refuse('not-found', says.notFound({ path: pathname }), says.mayBeGone);
  }
  if (status === 429) {
    refuse('rate-limited', says.limited, says.wait);
  }
  refuse(
    status >= 500 ? 'server-error' : 'http-error',
    says.status({ path: pathname, status }),
    says.seeHealth,
  );
}

export function refuseWebPage(response: Response): never {
  refuse('web-page', says.webPage({ path: new URL(response.url).pathname }), says.anyPath);
}

/** The body's chunks, refused as soon as they pass `limitBytes`. */
export async function* boundedBody(response: Response, limitBytes: number) {
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.byteLength;
    if (size > limitBytes) {
      refuse(
        'reply-too-large',
        says.tooLarge({ path: new URL(response.url).pathname, mebibytes: limitBytes / 2 ** 20 }),
        says.askLess,
      );
    }
    yield chunk;
  }
}

export async function readJson<Schema extends z.ZodType>(
  response: Response,
  schema: Schema,
  limitBytes: number,
): Promise<z.output<Schema>> {
  await requireSuccess(response);
  const chunks = await Array.fromAsync(boundedBody(response, limitBytes));
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  if (text.trimStart().startsWith('<')) refuseWebPage(response);
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return refuse(
      'unexpected-reply',
      says.unknownForm({ path: new URL(response.url).pathname }),
      says.checkRelease,
    );
  }
}

/** Runs `work` with a signal that ends with `signal`, or after `seconds` with a named problem. */
export async function withinSeconds<Value>(
  seconds: number,
  url: string,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Value>,
) {
  const deadline = AbortSignal.timeout(seconds * 1000);
  try {
    return await work(signal ? AbortSignal.any([signal, deadline]) : deadline);
  } catch (error) {
    if (!deadline.aborted || signal?.aborted) throw error;
    return refuse(
      'timed-out',
      says.timedOut({ host: new URL(url).host, seconds }),
      says.checkNetwork,
    );
  }
}
