import { JSONParser, TokenType } from '@streamparser/json';
import { refuse } from '#contract/problem';
import { counted } from '#contract/wording';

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
export async function* streamEntries(pieces: AsyncIterable<string>, name: string): AsyncGenerator {
  const parser = new JSONParser({
    paths: ['$.log.entries.*'],
    keepStack: false,
    stringBufferSize: 64 * 1024,
  });
  const ready: unknown[] = [];
  let [count, depth] = [0, 0];
  const refuseAs = (fault: string) =>
    refuse(
      'har-damaged',
      `${name} is a HAR file that is ${fault} after ${counted(count, 'request')}.`,
      'Ask for it again, in a ZIP file if it comes by mail.',
    );

  parser.onValue = ({ value }) => {
    count++;
    ready.push(value);
  };
  parser.onToken = ({ token }) => {
    depth += depthChange[token] ?? 0;
    if (depth > deepest) throw new RangeError('Nested too deeply');
  };
  for await (const piece of pieces) {
    try {
      parser.write(piece);
    } catch {
      refuseAs('damaged');
    }
    yield* ready.splice(0);
  }
  if (depth > 0) refuseAs('cut off');
}
