import fc from 'fast-check';
import { expect, test } from 'vitest';
import { framesOfSpans, screenAfter, spanOfFrame } from './screen';

const frame = (kind, text = '', rest = {}) => ({ atMs: null, raw: '', kind, text, ...rest });
const envelope = { sources: [] };
const translated = [
  frame('text', 'Pay '),
  frame('text', 'now.'),
  frame('envelope', '', { envelope }),
  frame('translation', 'Payez.'),
];
const anyFrames = fc
  .array(
    fc.tuple(fc.constantFrom('text', 'text', 'text', 'translation'), fc.string({ maxLength: 4 })),
  )
  .map((pairs) => pairs.map(([kind, text]) => frame(kind, text)));

test('citations appear with the envelope, and a translation replaces the text', () => {
  expect(screenAfter(translated, 2)).toEqual({ frameCount: 2, text: 'Pay now.', envelope: null });
  expect(screenAfter(translated)).toEqual({ frameCount: 4, text: 'Payez.', envelope });
  expect(spanOfFrame(translated, 0)).toBeNull();
  expect(spanOfFrame(translated, 3)).toEqual({ start: 0, end: 6 });
});

test('going on from any screen, forwards or back, equals starting afresh', () => {
  fc.assert(
    fc.property(anyFrames, fc.nat(12), fc.nat(12), (frames, from, to) => {
      expect(screenAfter(frames, to, screenAfter(frames, from))).toEqual(screenAfter(frames, to));
    }),
  );
});

test('a frame’s span holds its text, and leads back to that frame alone', () => {
  fc.assert(
    fc.property(anyFrames, (frames) => {
      const { text } = screenAfter(frames);
      frames.forEach((shown, index) => {
        const span = spanOfFrame(frames, index);
        if (!span) return;
        expect(text.slice(span.start, span.end)).toBe(shown.text);
        expect(framesOfSpans(frames, [span])).toEqual([index]);
      });
    }),
  );
});

test('spans lead to every frame that they touch, once', () => {
  const frames = ['ab', '', 'cd', 'ef', 'gh'].map((text) => frame('text', text));
  expect(
    framesOfSpans(frames, [
      { start: 1, end: 3 },
      { start: 3, end: 4 },
      { start: 7, end: 8 },
    ]),
  ).toEqual([0, 2, 4]);
});
