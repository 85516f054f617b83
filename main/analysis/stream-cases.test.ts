import { describe, expect, test } from 'vitest';
import { decodeRecording } from '../protocol/decode-recording';
import { recordingOf, splitAt, streamCases } from '../protocol/fixtures/recordings';
import { readTurn } from './read-turn';
import { turnJson } from './turn-json';

describe.each(streamCases())('$file', ({ bytes, recording, expect: { findings, ...expected } }) => {
  test.each([
    ['as served', recording],
    ['as a raw file', recordingOf(bytes)],
    ['with its end trimmed', recordingOf(new TextDecoder().decode(bytes).trimEnd())],
    [
      'with a BOM and CRLF',
      recordingOf(`\uFEFF${new TextDecoder().decode(bytes).replaceAll('\n', '\r\n')}`),
    ],
  ])('is read right %s', (_, variant) => {
    const json = turnJson(readTurn(variant));
    expect(json).toMatchObject({ ...expected, timing: null });
    const observed = json.findings.filter(({ basis }) => basis === 'observed');
    expect(observed.map(({ code }) => code).sort()).toEqual(findings.toSorted());
    expect(json.problem === null).toBe(json.outcome === 'complete');
  });

  test('is read the same when split at any byte, and at all of them', () => {
    const readSplit = (offsets) =>
      JSON.stringify(decodeRecording({ ...recording, reads: splitAt(bytes, offsets) }));
    const whole = readSplit([]);
    const offsets = [...bytes.keys()];
    expect(readSplit(offsets)).toBe(whole);
    expect(offsets.filter((offset) => readSplit([offset]) !== whole)).toEqual([]);
  }, 60_000);
});
