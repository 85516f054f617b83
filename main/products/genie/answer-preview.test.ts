import { expect, test } from 'vitest';
import { answerPreview } from './answer-preview';

test.each([
  ['## Fees\n\nPay **350** at _any_ `office`.', 'Fees Pay 350 at any office.'],
  [
    'Fees:\n\n| Card | Fee |\n|---|--:|\n| New | **350** |\n| Lost | |',
    'Fees: Card, Fee · New, 350 · Lost',
  ],
  ['1. Apply\n2. Pay\n   - in cash', 'Apply · Pay in cash'],
  ['> See [the guide](https://example.org/a).\n\n---\n\nThanks', 'See the guide. Thanks'],
  ['Tax &amp; fees<br>are <b>due</b> on 1\\. May', 'Tax & fees are due on 1. May'],
  ['```\na | b\n```', 'a | b'],
  ['Pay ~~300~~ 350, or 2 * 175 | 350.', 'Pay ~~300~~ 350, or 2 * 175 | 350.'],
  ['<think>Hm.</think> Yes.<|im_end|>', '<think>Hm.</think> Yes.<|im_end|>'],
  ['---', '---'],
  ['', ''],
])('%j is previewed as %j', (answer, preview) => {
  expect(answerPreview(answer)).toBe(preview);
});

test('a long answer is cut after its markup is read', () => {
  expect(answerPreview(`**${'a'.repeat(400)}**`)).toBe('a'.repeat(300));
  expect(answerPreview('>'.repeat(5000))).toBe('>'.repeat(300));
});
