import fc from 'fast-check';
import { expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { anyReply } from '../protocol/fixtures/arbitraries';
import {
  chunk,
  recordingOf,
  recordingOfAnswer,
  recordingOfFrames,
  streamCase,
} from '../protocol/fixtures/recordings';
import { readTurn } from './read-turn';
import { turnJson } from './turn-json';

const timed = readTurn(
  recordingOfAnswer(['', 'Pay', ' now', '. [[CONF:5]]'], {
    times: [60, 1240, 1300, 1610, 3800, 3900],
  }),
);

test('timing runs from the request, and first text is the first that is not empty', () => {
  expect(timed.timing).toEqual({
    headersMs: 50,
    firstTextMs: 1240,
    envelopeMs: 3800,
    totalMs: 3900,
    longestGap: { ms: 310, frame: 3 },
  });
});

test('the printed turn has no frames, and numbers them from 1', () => {
  const json = turnJson(timed);
  expect(json).not.toHaveProperty('frames');
  expect(json).toMatchObject({
    question: 'How do I renew my identity card?',
    queryId: '48213',
    findings: [{ code: 'marker-leak', frames: [4] }],
    timing: { longestGap: { frame: 4 } },
  });
});

test.each([
  ['direct-grounded', 'good', 'Complete'],
  ['direct-blank-run', 'good', 'Complete'],
  ['direct-conf-marker', 'fault', '1 fault'],
  ['direct-weak-grounding', 'warning', 'Weak sources'],
  ['backend-no-sources', 'warning', 'No sources'],
  ['direct-two-envelopes', 'warning', '1 warning'],
  ['backend-cut', 'fault', 'Cut off'],
  ['opea-1.5-empty', 'fault', 'Empty answer'],
])('the verdict on %s is %s: %s', (name, tone, label) => {
  const { verdict } = readTurn(streamCase(name).recording);
  expect(worded(verdict)).toMatchObject({ tone, label });
  expect(verdict.nextStep === null).toBe(tone === 'good');
});

test('a running turn has no findings yet, and neither it nor a stopped one is a fault', () => {
  const leaking = (ending) => readTurn(recordingOfFrames([chunk('USER: Pay')], { ending }));
  expect(leaking(null)).toMatchObject({ findings: [], verdict: { tone: 'neutral' } });
  expect(worded(leaking({ kind: 'cancelled', atMs: 200 }).verdict)).toMatchObject({
    tone: 'neutral',
    label: 'Stopped',
  });
});

test('any bytes give a turn that explains itself, and whose findings point at real frames', () => {
  fc.assert(
    fc.property(anyReply, (bytes) => {
      const turn = structuredClone(readTurn(recordingOf(bytes)));
      expect(turn.problem === null).toBe(turn.outcome === 'complete');
      for (const index of turn.findings.flatMap(({ frames }) => frames)) {
        expect(turn.frames[index]).toBeDefined();
      }
    }),
    { numRuns: 1000 },
  );
}, 60_000);
