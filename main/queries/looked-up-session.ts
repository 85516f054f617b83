import { randomUUID } from 'node:crypto';
import type { Deployment } from '#contract/deployment';
import { definePhrases } from '#contract/phrase';
import type { Recording } from '#contract/recording';
import type { StoredQuery } from '../products/genie/stored-queries';
import { newSession } from '../sessions/new-session';
import type { ImportableSession } from '../sessions/bundle/read-bundle';
import { safeRequest } from '../protocol/drop-credentials';
import { objectOf } from '../protocol/json-value';

const says = definePhrases('lookedUp', {
  unanswered: 'The deployment stored this question, but no answer to it.',
  rerun: 'The answer failed or was broken off. Re-run it to see whether that repeats.',
});

const unanswered = { code: 'query-unanswered', message: says.unanswered, nextStep: says.rerun };

/**
 * A record is no stream: it becomes one whole reply, with no head and no times. Its `_key`
 * marks it as stored. Who asked is kept in the session's origin, which is never exported.
 */
export function recordingOf(query: StoredQuery, address: string): Recording {
  const { _key, sessionId, messages, text, context, response, metadata, responseTime } = query;
  // `text` is what the citizen saw; behind a Quick Help button, `messages` holds another prompt.
  const asked = JSON.stringify({ sessionId, messages, text, userQuestion: text, context });
  // Only an answer that was translated without streaming has this key. It is stored translated.
  const path = 'translation_status' in objectOf(metadata) ? '/api/queries' : '/api/queries/stream';
  const reply = JSON.stringify({ _key, response, metadata, responseTime });
  return {
    startedAt: query.timestamp,
    product: 'genie',
    request: safeRequest(address + path, [], asked),
    response: null,
    reads: response === null ? [] : [{ atMs: null, bytes: new TextEncoder().encode(reply) }],
    ending:
      response === null
        ? { kind: 'failed', atMs: null, problem: unanswered }
        : { kind: 'closed', atMs: null },
    ...(query.userFeedback && { feedback: query.userFeedback }),
  };
}

export function lookedUpSession(
  query: StoredQuery,
  deployment: Pick<Deployment, 'id' | 'name' | 'address'>,
): ImportableSession {
  const title = query.text || `Query ${query._key}`;
  const id = randomUUID();
  const origin = {
    sessionId: id,
    deploymentId: deployment.id,
    queryId: query._key,
    userId: query.userId,
  };
  const header = newSession({ id, kind: 'looked-up', title, origin });
  const turn = {
    id: randomUUID(),
    sessionId: header.id,
    deploymentId: deployment.id,
    deploymentName: deployment.name,
    rerunOf: null,
    recording: recordingOf(query, deployment.address),
    attachments: {},
  };
  // A query that was still being answered is another thing once it has its answer.
  const importKey = JSON.stringify(['query', deployment.id, query._key, query.response !== null]);
  return { importKey, session: { ...header, turns: [turn] } };
}
