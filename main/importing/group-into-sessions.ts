import { createHash, randomUUID } from 'node:crypto';
import { promptOf } from '#contract/question';
import type { Recording } from '#contract/recording';
import { readChatRequest } from '../protocol/chat-request';
import { identifierOf, objectOf, parseJson } from '../protocol/json-value';
import { newSession } from '../sessions/new-session';
import type { ImportableSession } from '../sessions/bundle/read-bundle';

function describe(recording: Recording) {
  const { request } = recording;
  const question = request && readChatRequest(request)?.question;
  const sessionId = identifierOf(objectOf(parseJson(request?.body ?? '')).sessionId);
  const keyOf = (text?: string) => JSON.stringify([request?.url, sessionId, text]);
  const before = question?.history.findLast(({ role }) => role === 'user');
  return {
    recording,
    text: question?.text,
    host: URL.parse(request?.url ?? '')?.host,
    // A later history may hold a Quick Help question as it was shown, or as it was sent.
    keys: [keyOf(question?.text), keyOf(question ? promptOf(question) : undefined)],
    follows: before && keyOf(before.content),
  };
}

type Described = ReturnType<typeof describe>;

/** A turn goes on from the one whose question is the last in its history. */
function conversationsOf(turns: Described[]): Described[][] {
  const conversations: Described[][] = [];
  const endingIn = new Map<string | undefined, Described[]>();
  const startOf = ({ recording }: Described) => recording.startedAt ?? 0;
  for (const turn of turns.toSorted((a, b) => startOf(a) - startOf(b))) {
    const conversation = endingIn.get(turn.follows) ?? [];
    if (conversation.push(turn) === 1) conversations.push(conversation);
    endingIn.delete(turn.follows);
    for (const key of turn.keys) endingIn.set(key, conversation);
  }
  return conversations;
}

function digestOf(turns: Described[]): string {
  const hash = createHash('sha256');
  for (const { recording } of turns) {
    hash.update(JSON.stringify({ ...recording, reads: recording.reads.length }));
    for (const { bytes } of recording.reads) hash.update(bytes);
  }
  return hash.digest('hex');
}

/** A session for each conversation among a file's recordings. */
export const groupIntoSessions = (recordings: Recording[], name: string): ImportableSession[] =>
  conversationsOf(recordings.map(describe)).map((turns) => {
    const header = newSession({ kind: 'imported', title: turns[0]?.text ?? name });
    return {
      importKey: `recordings:${digestOf(turns)}`,
      session: {
        ...header,
        turns: turns.map(({ recording, host }) => ({
          id: randomUUID(),
          sessionId: header.id,
          deploymentId: null,
          deploymentName: host ?? '',
          rerunOf: null,
          recording,
          attachments: {},
        })),
      },
    };
  });
