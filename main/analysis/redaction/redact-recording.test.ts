import { describe, expect, test } from 'vitest';
import {
  bytesLiteral,
  chunk,
  done,
  recordingOf,
  recordingOfFrames,
  splitAt,
  sse,
  streamCases,
} from '../../protocol/fixtures/recordings';
import { readTurn } from '../read-turn';
import { redactRecording } from './redact-recording';
import { Redactor } from './redactor';

const redacted = (recording, words = []) =>
  redactRecording(recording, new Redactor({ redact: true, words }));
const wireOf = ({ reads }) => Buffer.concat(reads.map(({ bytes }) => bytes)).toString();
const redactedWire = (wire, words = []) => wireOf(redacted(recordingOf(wire), words));
const hexMask = (count) => '\\xe2\\x96\\x88'.repeat(count);

describe.each(streamCases())('$file', ({ recording, bytes }) => {
  test('is left as it is, having no secret', () => {
    expect(wireOf(redacted(recording))).toBe(wireOf(recording));
  });

  test('reads the same but for the marked words, even those of the protocol', () => {
    const words = ['renew', 'permit', 'form', 'done', 'chunk', 'data', 'content', 'type', 'logs'];
    const reads = splitAt(bytes, [...bytes.keys()]).map((read, atMs) => ({ ...read, atMs }));
    const before = readTurn({ ...recording, reads });
    const after = readTurn(redacted({ ...recording, reads }, words));
    const shape = ({ outcome, dialect, frames, timing, findings, keepAlives }) => ({
      outcome,
      dialect,
      timing,
      keepAlives,
      frames: frames.map(({ atMs, kind, text }) => [atMs, kind, text.length]),
      findings: findings.map(({ code, frames, spans }) => [code, frames, spans]),
    });
    expect(shape(after)).toEqual(shape(before));
    expect(after.answer).toBe(new Redactor({ redact: true, words }).text(before.answer));
  });
});

test('a hex-escaped number split over three frames is masked in each, as Python writes it', () => {
  const frames = ['Call ٠١٢', '٣٤٥', '٦٧٨٩. é'].map(bytesLiteral);
  expect(wireOf(redacted(recordingOfFrames(frames)))).toBe(
    [`b'Call ${hexMask(3)}'`, `b'${hexMask(3)}'`, `b'${hexMask(4)}. \\xc3\\xa9'`].map(sse).join(''),
  );
});

test('a fee is not taken for a number because of where its frames were cut', () => {
  const recording = recordingOfFrames([chunk('Pay '), chunk('1250500'), chunk(' UGX.'), done]);
  expect(readTurn(redacted(recording)).answer).toBe('Pay 1250500 UGX.');
});

test.each([
  [
    'a comment and other fields',
    ': a@b.org\nid: a@b.org\ndata: [DONE]\n\n',
    ': ███████\nid: ███████\ndata: [DONE]\n\n',
  ],
  [
    'frames after the end',
    'data: [DONE]\n\ndata: {"text":"a@b"}\n\ndata: {"text":".org"}',
    'data: [DONE]\n\ndata: {"text":"███"}\n\ndata: {"text":"████"}',
  ],
  [
    'an event of several lines',
    '\uFEFFdata: {"userId":\r\ndata: "amina"}\r\n\r\n',
    '\uFEFFdata: {"userId":\r\ndata: "█████"}\r\n\r\n',
  ],
  [
    'a frame that fits no dialect',
    'data: {oops a@b.org\n\ndata: a@b.org\n\n',
    'data: {oops ███████\n\ndata: ███████\n\n',
  ],
  [
    'a frame that was cut',
    `data: b'0712'\n\ndata: b'345`,
    `data: b'${hexMask(4)}'\n\ndata: b'${hexMask(3)}`,
  ],
  [
    'an error frame',
    sse({ type: 'error', message: 'No a@b.org' }),
    sse({ type: 'error', message: 'No ███████' }),
  ],
  ['a web page', '<title>Denied: a&#64;b.org</title>', '<title>Denied: ███████████</title>'],
])('covers %s', (_, wire, expected) => {
  expect(redactedWire(wire)).toBe(expected);
});
