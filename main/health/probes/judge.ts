import type { z } from 'zod';
import { remark, type Claim } from '../evidence';
import { probeSeconds, type Answered, type Reply } from './reply';

const slowAfterMs = 2000;

/** In words of our own, since a Problem's message names hosts and health is saved with turns. */
const failures: Partial<Record<string, string>> = {
  'connection-refused': 'refused the connection',
  'connection-dropped': 'closed the connection without a reply',
  'timed-out': `did not answer within ${probeSeconds} s`,
  'host-not-found': 'has a host name that was not found',
  'certificate-refused': 'showed a certificate that is not trusted',
  'tls-failed': 'could not make a secure connection',
  'proxy-failed': 'could not be reached through the system’s proxy',
  'proxy-sign-in-needed': 'is behind a proxy that wants its own sign-in',
  'unsafe-port': 'is on a port that browsers never connect to',
  'reply-too-large': 'sent far more than a probe’s reply',
  redirected: 'redirects without end',
};

export const answeredIn = (what: string, { ms }: Answered): Claim => ({
  state: ms > slowAfterMs ? 'slow' : 'up',
  text: `${what} answered in ${ms} ms`,
  latencyMs: ms,
});

/** The gateway's way of saying that the service behind it is gone. */
export const isBadGateway = (reply: Reply): reply is Answered & { status: 502 | 503 | 504 } =>
  reply.failure === undefined && [502, 503, 504].includes(reply.status);

export const fits = (reply: Reply, body: z.ZodType): reply is Answered =>
  reply.failure === undefined && reply.status === 200 && body.safeParse(reply.json).success;

/** `down` holds the failures that, for this address, show the service itself to be gone. */
export function failed(what: string, failure: string, down: string[] = []): Claim {
  const text = `${what} ${failures[failure] ?? 'could not be reached'}`;
  return { state: down.includes(failure) ? 'down' : 'unreachable', text };
}

/** A status of 200 proves nothing by itself: the gateway gives it, with a web page, for any path. */
export function judge(
  what: string,
  reply: Reply,
  { body, down }: { body?: z.ZodType; down?: string[] },
): Claim {
  if (reply.failure !== undefined) return failed(what, reply.failure, down);
  const { status, webPage, json } = reply;
  const answered = `${what} answered ${status}`;
  if (status >= 500) return { state: 'down', text: answered, brief: String(status) };
  if (status === 429) return remark(`${answered}: it is limiting requests`);
  if (status >= 300) return { state: 'unreachable', text: answered };
  if (webPage) return { state: 'unreachable', text: `${what} answered with a web page` };
  if (body && !body.safeParse(json).success) {
    return { state: 'unreachable', text: `${what} answered, but not as this service does` };
  }
  return answeredIn(what, reply);
}
