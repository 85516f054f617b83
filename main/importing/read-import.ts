import { basename } from 'node:path';
import { curlStart } from '#contract/importing';
import { limits } from '#contract/limits';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { promptOf, type Question, type Route } from '#contract/question';
import type { Recording } from '#contract/recording';
import { isList, objectOf, parseJson } from '../protocol/json-value';
import { bundleKind } from '../sessions/bundle/bundle-format';
import { isBundle, readBundle, type ImportableSession } from '../sessions/bundle/read-bundle';
import { readCurl } from './curl/read-curl';
import { groupIntoSessions } from './group-into-sessions';
import { readHar } from './har/read-har';
import { beginsLikeHar, streamEntries } from './har/stream-entries';
import { openText, type Chunks } from '../runtime/open-text';
import { refuseOtherKind } from './other-kinds';
import { readRawReplies } from './read-raw-reply';
import { fileChunks, requireWithinImportLimit } from '../runtime/read-text-file';

const says = definePhrases('import', {
  tooMany: '{name} holds more than {mostTurns, number} replies.',
  saveLess: 'Save a smaller part of it.',
});

export type Imported =
  | { kind: 'sessions'; sessions: ImportableSession[] }
  | { kind: 'command'; question: Question; route: Route };

/** Enough to see that a reply passes its own limit, whatever a terminal added to it. */
const longestText = 2 * limits.replyBytes;

const mostTurns = 10_000;

async function sessionsOf(found: AsyncIterable<Recording> | Iterable<Recording>, name: string) {
  const recordings: Recording[] = [];
  for await (const recording of found) {
    if (recordings.push(recording) <= mostTurns) continue;
    refuse('too-many-turns', says.tooMany({ name, mostTurns }), says.saveLess);
  }
  return { kind: 'sessions' as const, sessions: groupIntoSessions(recordings, name) };
}

/** Tickets and chats put what is pasted in a Markdown code block. */
function withoutFence(text: string): string {
  const block = text.trim();
  const isFenced = /^```\w*\r?\n/.test(block) && block.endsWith('```');
  return isFenced ? block.slice(block.indexOf('\n') + 1, -3) : text;
}

/** Tells the kind by the content: people rename files to get them through mail filters. */
async function readImport(chunks: Chunks, name: string): Promise<Imported> {
  const file = await openText(chunks);
  if (beginsLikeHar(file.head)) {
    return sessionsOf(readHar(streamEntries(file.pieces(), name), name), name);
  }
  const isBinary = file.head.slice(0, 512).includes('\0');
  if (isBinary) return refuseOtherKind(name, file.firstBytes, await file.read(0));

  const text = withoutFence(
    await file.read(file.head.includes(bundleKind) ? Infinity : longestText),
  );
  const json = /^\s*\{/.test(text) ? parseJson(text) : undefined;
  if (isBundle(json)) return { kind: 'sessions', sessions: readBundle(json) };
  const { entries, creator } = objectOf(objectOf(json).log);
  if (isList(entries)) {
    const parts = [{ creator }, ...entries.map((entry) => ({ entry }))];
    return sessionsOf(readHar(parts, name), name);
  }

  const replies = await sessionsOf(readRawReplies(text), name);
  if (replies.sessions.length > 0) return replies;
  if (!curlStart.test(file.head)) return refuseOtherKind(name, file.firstBytes, text);
  const { question, route } = readCurl(text);
  // The form shows what it will send, so the hidden prompt takes the visible text's place.
  const { hiddenPrompt, ...shown } = question;
  return { kind: 'command', question: { ...shown, text: promptOf(question) }, route };
}

export const importFile = (path: string) => readImport(fileChunks(path), basename(path));

export async function importBytes(bytes: Uint8Array, name: string): Promise<Imported> {
  requireWithinImportLimit(bytes.length, name);
  return readImport(piecesOf(bytes), name);
}

function* piecesOf(bytes: Uint8Array, size = 64 * 1024) {
  for (let start = 0; start < bytes.length; start += size)
    yield bytes.subarray(start, start + size);
}
