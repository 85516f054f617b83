import { expect, test } from 'vitest';
import { cleanAnswer } from './clean-answer';

test.each([
  ['Pay.  |<-MSG->| \n USER: And then?', 'Pay.\nAnd then?'],
  ['ASSISTANT:\n Pay.\n\tUSER: Thanks.', 'Pay.\nThanks.'],
  ['Pay. [[CONF:85]]', 'Pay.'],
  ['Pay.\n\n[[ CONF: 85 ]]\n', 'Pay.'],
  ['Pay. [[CONF:8', 'Pay.'],
  ['## Fees\n\n\n\nPay.', '## Fees\n\nPay.'],
  [
    'Fill in the USER: field.\n\n  - SUPERUSER: no',
    'Fill in the USER: field.\n\n  - SUPERUSER: no',
  ],
])('%j becomes %j', (text, clean) => {
  expect(cleanAnswer(text)).toBe(clean);
});
