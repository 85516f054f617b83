import { randomUUID } from 'node:crypto';
import type { Deployment } from '#contract/deployment';
import type { Recording } from '#contract/recording';
import type { StoredQuery } from './stored-queries';
import { newSession } from '../sessions/new-session';
import type { ImportableSession } from '../sessions/bundle/read-bundle';
import { safeRequest } from '../protocol/drop-credentials';

const unanswered = {
  code: 'query-unanswered',
  message: 'The deployment stored this question, but no answer to it.',
  nextStep: 'The answer failed or was broken off. Re-run it to see whether that repeats.',
};

/**
 * A record is no stream: it becomes one whole reply, with no head and no times. Its `_key`
 * marks it as stored. Who asked is left out, since nothing here needs it.
 */
function recordingOf(query: StoredQuery, address: string): Recording {
  const { _key, sessionId, messages, text, context, response, metadata, responseTime } = query;
  const asked = JSON.stringify({ sessionId, messages, text, context });
  const reply = JSON.stringify({ _key, response, metadata, responseTime });
  return {
    startedAt: query.timestamp,
    product: 'genie',
    request: safeRequest(`${address}/api/queries/stream`, [], asked),
    response: null,
    reads: response === null ? [] : [{ atMs: null, bytes: new TextEncoder().encode(reply) }],
    ending:
      response === null
        ? { kind: 'failed', atMs: null, problem: unanswered }
        : { kind: 'closed', atMs: null },
  };
}

function notesOf({ userFeedback }: StoredQuery): string {
  const { rating, comment } = userFeedback ?? {};
  const rated = rating ? `The citizen rated this ${rating} of 5.` : '';
  return `${rated} ${comment ? `They wrote: “${comment.slice(0, 5000)}”` : ''}`.trim();
}

export function lookedUpSession(
  query: StoredQuery,
  deployment: Pick<Deployment, 'id' | 'name' | 'address'>,
): ImportableSession {
  const title = query.text || `Query ${query._key}`;
  const header = newSession({ kind: 'looked-up', title, notes: notesOf(query) });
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
