import type { z } from 'zod';
import { refuse } from '#contract/problem';

/** Refuses a reply that is not a success, in words that say what to do. */
export async function requireSuccess(response: Response) {
  if (response.ok) return;
  await response.body?.cancel().catch(() => undefined);
  const { status } = response;
  const { pathname } = new URL(response.url);
  if (status === 401) {
    refuse(
      'unauthorized',
      `The deployment did not accept the sign-in for ${pathname} (401).`,
      'Sign in again. If it repeats, check the issuer and the client in Settings.',
    );
  }
  if (status === 403) {
    const role = pathname.includes('/api/admin/') ? 'the "admin" role' : 'a role';
    refuse(
      'forbidden',
      `${pathname} needs ${role}, which your account lacks (403).`,
      'Ask the Keycloak administrator for it, then sign in again.',
    );
  }
  if (status === 404) {
    refuse(
      'not-found',
      `The deployment has nothing at ${pathname} (404).`,
      'Check the deployment’s address. The item may also be gone, or this release may lack it.',
    );
  }
  if (status === 429) {
    refuse(
      'rate-limited',
      'The deployment is limiting requests (429).',
      'Wait a few minutes, then try again.',
    );
  }
  refuse(
    status >= 500 ? 'server-error' : 'http-error',
    `The deployment answered ${pathname} with status ${status}.`,
    'Try again. If it repeats, see Health, or have the server’s logs checked.',
  );
}

export function refuseWebPage(response: Response): never {
  refuse(
    'web-page',
    `The deployment answered ${new URL(response.url).pathname} with a web page, not with data.`,
    'Check the deployment’s address: GENIE.AI shows its web app for any path that it does not know.',
  );
}

/** The body's chunks, refused as soon as they pass `limitBytes`. */
export async function* boundedBody(response: Response, limitBytes: number) {
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.byteLength;
    if (size > limitBytes) {
      refuse(
        'reply-too-large',
        `The reply from ${new URL(response.url).pathname} passed the limit of ${limitBytes / 2 ** 20} MiB.`,
        'Ask for less at once, or fetch it with another tool.',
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
      `The reply from ${new URL(response.url).pathname} is not in a form that the console knows.`,
      'Check that the address is that of a GENIE.AI deployment, and report its release if so.',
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
      `${new URL(url).host} did not finish its reply within ${seconds} seconds.`,
      'Check your network or VPN, then try again.',
    );
  }
}
