import { answers } from '../fixtures/answers';
import { saying } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { repetition } from './repetition';

testRule(repetition, {
  hits: [
    saying(`First. ${'Pay at the counter. '.repeat(11)}`),
    saying('请缴费。'.repeat(60)),
    saying(`${answers.EN}\n`.repeat(5)),
  ],
  nearMisses: [
    saying('Pay at the counter. '.repeat(4)),
    saying(`|${'---|'.repeat(90)}`),
    saying(Array.from({ length: 40 }, (_, n) => `Office ${n} opens at nine.`).join('\n')),
  ],
});
