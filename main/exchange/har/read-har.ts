import { refuse } from '#contract/problem';
import type { Recording } from '#contract/recording';
import { counted } from '#contract/wording';
import { readHarEntry } from './read-har-entry';

/** The chat requests among a HAR file's entries, oldest first. */
export async function readHar(
  entries: AsyncIterable<unknown> | Iterable<unknown>,
  name: string,
): Promise<Recording[]> {
  const recordings: Recording[] = [];
  let count = 0;
  for await (const entry of entries) {
    count++;
    const recording = readHarEntry(entry);
    if (recording) recordings.push(recording);
  }
  if (recordings.length === 0) {
    refuse(
      'har-without-chat',
      `${name} is a HAR file with ${counted(count, 'request')}, but no chat request.`,
      'Open the browser’s network tools first, then ask the question, and save the file once the answer has ended.',
    );
  }
  return recordings.sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0));
}
