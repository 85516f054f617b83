import { limits } from '#contract/limits';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeRecording } from './decode-recording';
import { anyOffsets, anyReply, anyText } from './fixtures/arbitraries';
import {
  bytesLiteral,
  bytesOf,
  chunk,
  done,
  recordingOf,
  splitAt,
  sse,
} from './fixtures/recordings';
import { ReplyReader } from './reply-reader';

function readerAfter(...texts) {
  const reader = new ReplyReader(null);
  texts.forEach((text, atMs) => reader.push({ atMs, bytes: bytesOf(text) }));
  return reader;
}

const stream =
  (payloadOf, end = '[DONE]') =>
  (tokens) =>
    [...tokens.map(payloadOf), end].map(sse).join('');
const ops = (value) => ({ ops: [{ value }] });
const stringLiteral = (text) =>
  `'${text.replace(/[\\']/g, '\\$&').replace(/[^ -~]/gu, (character) => {
    const hex = character.codePointAt(0).toString(16);
    const [letter, width] = hex.length <= 2 ? ['x', 2] : hex.length <= 4 ? ['u', 4] : ['U', 8];
    return `\\${letter}${hex.padStart(width, '0')}`;
  })}'`;
const patch = (value) => ({
  ops: ['streamed_output_str', 'streamed_output'].map((log) => ({
    op: 'add',
    path: `/logs/LLM/${log}/-`,
    value,
  })),
});

describe('any text, split anywhere, comes through', () => {
  test.each([
    ['bytes literals', 'bytes', stream(bytesLiteral)],
    ['published frames', 'ops', stream(ops)],
    ['string literals', 'ops', stream((text) => stringLiteral(JSON.stringify(ops(text))))],
    ['patches', 'ops', stream(patch)],
    ['chunks', 'backend', stream(chunk, JSON.stringify(done))],
    ['deltas', 'openai', stream((content) => ({ choices: [{ delta: { content } }] }))],
    ['one body', 'json', (tokens) => JSON.stringify({ response: tokens.join('') })],
  ])('in %s', (_, dialect, write) => {
    fc.assert(
      fc.property(
        fc.array(anyText),
        anyOffsets,
        fc.constantFrom('\n', '\r\n', '\r'),
        (rest, offsets, lineEnd) => {
          const tokens = ['A', ...rest];
          const reads = splitAt(bytesOf(write(tokens).replaceAll('\n', lineEnd)), offsets);
          expect(decodeRecording(recordingOf('', { reads }))).toMatchObject({
            outcome: 'complete',
            dialect,
            answer: tokens.join(''),
            envelope: null,
          });
        },
      ),
    );
  });
});

test('any bytes are read the same however they are split, and live frames never change', () => {
  fc.assert(
    fc.property(anyReply, fc.oneof(anyOffsets, fc.array(fc.nat(20))), (bytes, offsets) => {
      const whole = decodeRecording(recordingOf(bytes));
      const reads = splitAt(bytes, offsets);
      expect(decodeRecording(recordingOf('', { reads }))).toEqual(whole);

      const reader = new ReplyReader(null);
      for (const read of reads) reader.push(read);
      expect(reader.frames).toEqual(whole.frames.slice(0, reader.frames.length));
    }),
    { numRuns: 1000 },
  );
}, 60_000);

test('a frame has the time of the read that finished it', () => {
  const { frames } = readerAfter("data: b'A'\n\ndata: b'", "B'\n", '\n');
  expect(frames).toMatchObject([
    { text: 'A', atMs: 0 },
    { text: 'B', atMs: 2 },
  ]);
});

test.each([
  ['[DONE]', true],
  [done, true],
  [{ type: 'error', code: 'STREAM_ERROR' }, true],
  [{ type: 'error', code: 'TRANSLATION_FAILED' }, false],
  ["b'[DONE]'", false],
])('after %j, settled is %s, and a settled reader takes no more', (payload, settled) => {
  const reader = readerAfter(sse(payload) + sse(chunk('More')));
  expect(reader.settled).toBe(settled);
  expect(reader.frames).toHaveLength(settled ? 1 : 2);
});

test('a frame that never ends settles the reader at the limit', () => {
  expect(readerAfter('data: ', 'a'.repeat(limits.frameBytes)).settled).toBe(true);
});
