import { JSONParser, TokenType } from '@streamparser/json';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { HarPart } from './read-har';

const says = definePhrases('har-damaged', {
  damaged:
    '{name} is a HAR file that is damaged after {count, plural, one {# request} other {# requests}}.',
  cutOff:
    '{name} is a HAR file that is cut off after {count, plural, one {# request} other {# requests}}.',
  askAgain: 'Ask for it again, in a ZIP file if it comes by mail.',
});

/** Chrome nests the chain of calls that led to a request, but nowhere near this deep. */
const deepest = 2000;

const depthChange: Partial<Record<TokenType, number>> = {
  [TokenType.LEFT_BRACE]: 1,
  [TokenType.LEFT_BRACKET]: 1,
  [TokenType.RIGHT_BRACE]: -1,
  [TokenType.RIGHT_BRACKET]: -1,
};

export const beginsLikeHar = (head: string) =>
  /^\s*\{\s*"log"\s*:\s*\{/.test(head) && /"(?:creator|pages|entries)"\s*:/.test(head);

/** A HAR file is mostly scripts and images. Read this way, only one of them is in memory at a time. */
export async function* streamEntries(
  pieces: AsyncIterable<string>,
  name: string,
): AsyncGenerator<HarPart> {
  const parser = new JSONParser({
    paths: ['$.log.creator', '$.log.entries.*'],
    keepStack: false,
    stringBufferSize: 64 * 1024,
  });
  const ready: HarPart[] = [];
  let [count, depth] = [0, 0];

  parser.onValue = ({ key, value }) => {
    if (key === 'creator') {
      ready.push({ creator: value });
    } else {
      count++;
      ready.push({ entry: value });
    }
  };
  parser.onToken = ({ token }) => {
    depth += depthChange[token] ?? 0;
    if (depth > deepest) throw new RangeError('Nested too deeply');
  };
  for await (const piece of pieces) {
    try {
      parser.write(piece);
    } catch {
      refuse('har-damaged', says.damaged({ name, count }), says.askAgain);
    }
    yield* ready.splice(0);
  }
  if (depth > 0) refuse('har-damaged', says.cutOff({ name, count }), says.askAgain);
}
