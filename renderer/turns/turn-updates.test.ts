import { expect, test } from 'vitest';
import { joinBatches, screenWith, withEnd, withProgress } from './turn-updates';

const frames = ['a', 'b', 'c', 'd'].map((text) => ({ kind: 'text', text, raw: text, atMs: 1 }));
const running = { frames: frames.slice(0, 2), answer: 'ab', envelope: null, outcome: null };
const batchFrom = (firstIndex) => ({ firstIndex, frames: frames.slice(firstIndex) });

test.each([0, 1, 2])('a batch from frame %i on adds only what is new', (firstIndex) => {
  expect(withProgress(running, batchFrom(firstIndex))).toMatchObject({ frames, answer: 'abcd' });
});

test('batches that wait are joined, and their text is shown before the turn holds them', () => {
  const joined = joinBatches({ firstIndex: 1, frames: frames.slice(1, 3) }, batchFrom(3));
  expect(joined).toEqual(batchFrom(1));
  expect(screenWith(running, joined)).toEqual({ text: 'abcd', envelope: null });
});

test('a translation that has just arrived replaces the text', () => {
  const translation = { firstIndex: 2, frames: [{ kind: 'translation', text: 'xy' }] };
  expect(screenWith(running, translation).text).toBe('xy');
});

test('a gap is never papered over', () => {
  const afterGap = joinBatches({ firstIndex: 1, frames: frames.slice(1, 2) }, batchFrom(3));
  expect(screenWith(running, afterGap)).toBeNull();
  expect(withProgress(running, batchFrom(3))).toBeNull();
  expect(withEnd(running, { outcome: 'complete', frameCount: 4 })).toBeNull();
});

test('a late batch leaves a finished turn alone', () => {
  const ended = withEnd(running, { outcome: 'cut', answer: 'ab', frameCount: 2 });
  expect(withProgress(ended, batchFrom(1))).toBe(ended);
});
