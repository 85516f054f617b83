import type { z } from 'zod';
import { definePhrases, type Words } from '#contract/phrase';
import { remark, type Claim } from '../evidence';
import { probeSeconds, type Answered, type Reply } from './reply';

const says = definePhrases('probe-reply', {
  notReached: '{what} could not be reached',
  limiting: '{what} answered 429: it is limiting requests',
  answeredIn: '{what} answered in {ms} ms',
  status: '{what} answered {status}',
  webPage: '{what} answered with a web page',
  otherServer: '{what} answered, but not as this service does',
});

const slowAfterMs = 2000;

/** By a Problem's code. Its own message names hosts, and health is saved with turns. */
const failures = new Map(
  Object.entries(
    definePhrases('probe-failure', {
      'connection-refused': '{what} refused the connection',
      'connection-dropped': '{what} closed the connection without a reply',
      'timed-out': '{what} did not answer within {seconds} s',
      'host-not-found': '{what} has a host name that was not found',
      'certificate-refused': '{what} showed a certificate that is not trusted',
      'tls-failed': '{what} could not make a secure connection',
      'client-certificate-needed': '{what} asks for a client certificate',
      'client-certificate-refused': '{what} did not accept your client certificate',
      'client-certificate-missing':
        '{what} was not tried, since your client certificate is missing',
      'proxy-failed': '{what} could not be reached through the system’s proxy',
      'proxy-sign-in-needed': '{what} is behind a proxy that wants its own sign-in',
      'unsafe-port': '{what} is on a port that browsers never connect to',
      'reply-too-large': '{what} sent far more than a probe’s reply',
      redirected: '{what} redirects without end',
    }),
  ),
);

export const answeredIn = (what: Words, { ms }: Answered): Claim => ({
  state: ms > slowAfterMs ? 'slow' : 'up',
  text: says.answeredIn({ what, ms }),
  latencyMs: ms,
});

/** The gateway's way of saying that the service behind it is gone. */
export const isBadGateway = (reply: Reply): reply is Answered & { status: 502 | 503 | 504 } =>
  reply.failure === undefined && [502, 503, 504].includes(reply.status);

export const fits = (reply: Reply, body: z.ZodType): reply is Answered =>
  reply.failure === undefined && reply.status === 200 && body.safeParse(reply.json).success;

/** `down` holds the failures that, for this address, show the service itself to be gone. */
export function failed(what: Words, failure: string, down: string[] = []): Claim {
  const text = (failures.get(failure) ?? says.notReached)({ what, seconds: probeSeconds });
  return { state: down.includes(failure) ? 'down' : 'unreachable', text };
}

/** A status of 200 proves nothing by itself: the gateway gives it, with a web page, for any path. */
export function judge(
  what: Words,
  reply: Reply,
  { body, down }: { body?: z.ZodType; down?: string[] },
): Claim {
  if (reply.failure !== undefined) return failed(what, reply.failure, down);
  const { status, webPage, json } = reply;
  const answered = says.status({ what, status });
  if (status >= 500) return { state: 'down', text: answered, brief: String(status) };
  if (status === 429) return remark(says.limiting({ what }));
  if (status >= 300) return { state: 'unreachable', text: answered };
  if (webPage) return { state: 'unreachable', text: says.webPage({ what }) };
  if (body && !body.safeParse(json).success) {
    return { state: 'unreachable', text: says.otherServer({ what }) };
  }
  return answeredIn(what, reply);
}
