import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { streamCases } from '../protocol/fixtures/recordings';
import { readTurn } from './read-turn';
import { turnJson } from './turn-json';
import { analysisVersion } from './version';

/** Add a line with each new version, and never edit one that was released. */
const digests = {
  1: '3d1f63fe37aa',
};

test('the recorded cases read as they did when this analysis version was set', () => {
  const readings = streamCases().map(({ recording }) => {
    const { outcome, answer, findings, verdict } = turnJson(readTurn(recording));
    return [outcome, answer, findings.map(({ code }) => code), verdict.tone, verdict.label];
  });
  const digest = createHash('sha256').update(JSON.stringify(readings)).digest('hex').slice(0, 12);
  const advice = 'Stored rows are out of date: raise analysisVersion, and add its digest here';
  expect(digest, advice).toBe(digests[analysisVersion]);
});
