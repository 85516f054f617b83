import { expect, test } from 'vitest';
import { withEnd, withProgress } from './turn-updates';

const frames = ['a', 'b', 'c', 'd'].map((text) => ({ kind: 'text', text, raw: text, atMs: 1 }));
const running = { frames: frames.slice(0, 2), answer: 'ab', envelope: null, outcome: null };
const batchFrom = (firstIndex) => ({ firstIndex, frames: frames.slice(firstIndex) });

test.each([0, 1, 2])('a batch from frame %i on adds only what is new', (firstIndex) => {
  expect(withProgress(running, batchFrom(firstIndex))).toMatchObject({ frames, answer: 'abcd' });
});

test('a gap is never papered over', () => {
  expect(withProgress(running, batchFrom(3))).toBeNull();
  expect(withEnd(running, { outcome: 'complete', frameCount: 4 })).toBeNull();
});

test('a late batch leaves a finished turn alone', () => {
  const ended = withEnd(running, { outcome: 'cut', answer: 'ab', frameCount: 2 });
  expect(withProgress(ended, batchFrom(1))).toBe(ended);
});
