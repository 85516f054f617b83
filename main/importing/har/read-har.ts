import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { Recording } from '#contract/recording';
import { isString, objectOf } from '../../protocol/json-value';
import { readHarEntry } from './read-har-entry';

const says = definePhrases('har', {
  noChat:
    '{name} is a HAR file with {requests, plural, one {# request} other {# requests}}, but no chat request.',
  saveLater:
    'Open the browser’s network tools first, then ask the question, and save the file once the answer has ended.',
});

/** An entry, with the `creator` of its file where that is known by then. */
export interface HarPart {
  entry: unknown;
  creator: unknown;
}

/** The chat requests among a HAR file's entries. */
export async function* readHar(
  parts: AsyncIterable<HarPart> | Iterable<HarPart>,
  name: string,
): AsyncGenerator<Recording> {
  let [requests, found] = [0, false];
  for await (const { entry, creator } of parts) {
    requests++;
    const recording = readHarEntry(entry, [objectOf(creator).name].find(isString));
    if (!recording) continue;
    found = true;
    yield recording;
  }
  if (!found) refuse('har-without-chat', says.noChat({ name, requests }), says.saveLater);
}
