import { expect, test } from 'vitest';
import { cleanAnswer } from './clean-answer';
import { saying } from './fixtures/replies';
import { readTurn } from './read-turn';

test.each([
  ['Pay.  |<-MSG->| \n USER: And then?', 'Pay.'],
  ['ASSISTANT:\n Pay.\n\tUSER: Thanks.\nASSISTANT: Goodbye.', 'Pay.\nGoodbye.'],
  ['Pay. |<-MSG->| Then wait.', 'Pay.\nThen wait.'],
  ['Pay. [[CONF:85]]', 'Pay.'],
  ['Pay.\n\n[[ CONF: 85 ]]\n', 'Pay.'],
  ['Pay. [[CONF:8', 'Pay.'],
  ['## Fees\n\n\n\nPay.', '## Fees\n\nPay.'],
  ['Pay.{"id":"chatcmpl-1","usage":{"total_tokens":9}} Then wait.', 'Pay. Then wait.'],
  ['<think>The user asks for the fee. I should look it up.</think>\n\nPay.', 'Pay.'],
  ['The user asks for the fee.\n</think>\nPay.', 'Pay.'],
  [
    '<|channel|>analysis<|message|>Need the fee.<|end|><|start|>assistant<|channel|>final<|message|>Pay.',
    'Pay.',
  ],
  ['Pay.<|im_end|>', 'Pay.'],
  ['Pay.<|eot_id|><|start_header_id|>assistant<|end_header_id|>', 'Pay.'],
  ['<tool_call>{"name": "search", "arguments": {"query": "fee"}}</tool_call>\nPay.', 'Pay.'],
  ["b'Pay'b' at'b' the'b' counter.'", 'Pay at the counter.'],
  ['Here is the translation in French:\n\nPayez au guichet.', 'Payez au guichet.'],
  [String.raw`b'It is caf\xc3\xa9.'<|im_end|>`, 'It is café.'],
  ["b'Pay'\n\ndata: b' here.'", 'Pay here.'],
  ["b'It's KES 300.'", "It's KES 300."],
  ['Pay.<|im_end|>\n<|im_start|>user\nAnd then?<|im_end|>\n<|im_start|>assistant\n', 'Pay.'],
  ['### Answer:\nPay.', 'Pay.'],
])('%j becomes %j', (text, clean) => {
  expect(cleanAnswer(readTurn(saying(text)))).toBe(clean);
});

test.each(['Fill in the USER: field.\n\n  - SUPERUSER: no', 'Send {"id":"A-12"}.'])(
  '%j stays',
  (text) => {
    expect(cleanAnswer(readTurn(saying(text)))).toBe(text);
  },
);

test('leaks may overlap, and what other findings mark stays', () => {
  const findings = [
    { code: 'token-leak', spans: [{ start: 2, end: 4 }] },
    { code: 'reasoning-leak', spans: [{ start: 0, end: 5 }] },
    { code: 'garbled-text', spans: [{ start: 5, end: 7 }] },
  ];
  expect(cleanAnswer({ answer: '01234567', findings })).toBe('567');
});
