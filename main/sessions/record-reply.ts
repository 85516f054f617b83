import type { Frame } from '#contract/frame';
import { problemOf } from '#contract/problem';
import type { Ending, RecordedRequest, Recording } from '#contract/recording';
import type { Connection } from '../deployment/connection';
import { ReplyReader } from '../protocol/reply-reader';
import { withoutCredentials } from '../protocol/credential-headers';

export interface ReplyInProgress {
  connection: Pick<Connection, 'deployment' | 'fetchSignedIn'>;
  request: RecordedRequest;
  /** Filled in as the reply arrives. */
  recording: Recording;
  /** Aborted with the kind of ending, `cancelled` or `interrupted`. */
  signal: AbortSignal;
  /** Called after the headers and after each read, with all frames so far. */
  onProgress: (frames: readonly Frame[]) => void;
}

/** Sends a request once, and writes down what comes back and when. It never rejects. */
export async function recordReply(reply: ReplyInProgress): Promise<void> {
  const { connection, request, recording, onProgress } = reply;
  const hangUp = new AbortController();
  const signal = AbortSignal.any([reply.signal, hangUp.signal]);
  const idleTimer = setTimeout(
    () => hangUp.abort('stalled'),
    connection.deployment.idleLimitSeconds * 1000,
  );

  let sentAt: number | undefined;
  const now = () =>
    sentAt === undefined ? null : Math.round((performance.now() - sentAt) * 10) / 10;
  function startClock() {
    sentAt = performance.now();
    recording.startedAt = Date.now();
    idleTimer.refresh();
  }

  try {
    const response = await connection.fetchSignedIn(
      request.url,
      { method: 'POST', headers: request.headers, body: request.body, signal },
      startClock,
    );
    recording.response = {
      status: response.status,
      headers: withoutCredentials(response.headers),
      atMs: now(),
    };
    const reader = new ReplyReader(recording.response);
    onProgress(reader.frames);
    for await (const bytes of response.body ?? []) {
      const read = { atMs: now(), bytes };
      const framesBefore = reader.frames.length;
      recording.reads.push(read);
      reader.push(read);
      if (reader.frames.length > framesBefore) idleTimer.refresh();
      onProgress(reader.frames);
      if (reader.settled) break;
    }
    recording.ending = { kind: 'closed', atMs: now() };
  } catch (error) {
    recording.ending = { ...endingAfter(error, signal, recording), atMs: now() };
  } finally {
    clearTimeout(idleTimer);
    hangUp.abort();
  }
}

function endingAfter(error: unknown, signal: AbortSignal, { response }: Recording) {
  if (signal.aborted) return { kind: signal.reason as Ending['kind'] };
  return response
    ? { kind: 'dropped' as const }
    : { kind: 'failed' as const, problem: problemOf(error) };
}
