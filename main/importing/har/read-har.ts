import { refuse } from '#contract/problem';
import type { Recording } from '#contract/recording';
import { counted } from '#contract/wording';
import { readHarEntry } from './read-har-entry';

/** The chat requests among a HAR file's entries. */
export async function* readHar(
  entries: AsyncIterable<unknown> | Iterable<unknown>,
  name: string,
): AsyncGenerator<Recording> {
  let [requests, found] = [0, false];
  for await (const entry of entries) {
    requests++;
    const recording = readHarEntry(entry);
    if (!recording) continue;
    found = true;
    yield recording;
  }
  if (found) return;
  refuse(
    'har-without-chat',
    `${name} is a HAR file with ${counted(requests, 'request')}, but no chat request.`,
    'Open the browser’s network tools first, then ask the question, and save the file once the answer has ended.',
  );
}
