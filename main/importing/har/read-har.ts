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

/** The parts of a HAR file that matter, in the file's order. */
export type HarPart = { entry: unknown } | { creator: unknown };

/** The chat requests among a HAR file's entries. */
export async function* readHar(
  parts: AsyncIterable<HarPart> | Iterable<HarPart>,
  name: string,
): AsyncGenerator<Recording> {
  let [requests, found] = [0, false];
  let browser: string | undefined;
  // The charset depends on the browser, which a file may name only after its entries.
  const waiting: unknown[] = [];
  for await (const part of parts) {
    if ('creator' in part) {
      browser = [objectOf(part.creator).name].find(isString);
      continue;
    }
    requests++;
    const recording = readHarEntry(part.entry, browser);
    if (!recording) continue;
    found = true;
    if (browser === undefined || waiting.length > 0) waiting.push(part.entry);
    else yield recording;
  }
  for (const entry of waiting) {
    const recording = readHarEntry(entry, browser);
    if (recording) yield recording;
  }
  if (!found) refuse('har-without-chat', says.noChat({ name, requests }), says.saveLater);
}
