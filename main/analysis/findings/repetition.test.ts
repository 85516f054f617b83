import { answers } from '../fixtures/answers';
import { saying } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { repetition } from './repetition';

testRule(repetition, {
  hits: [
    saying(`First. ${'Pay at the counter. '.repeat(11)}`),
    saying('请缴费。'.repeat(60)),
    saying(`${answers.EN}\n`.repeat(5)),
    saying(`Pay${'!'.repeat(40)}`),
    saying(`Pay 3${'0'.repeat(60)}.`),
    saying(`Thanks ${'🙂'.repeat(50)}`),
    saying(`Pay${'.'.repeat(300)}`),
    saying('! '.repeat(120)),
  ],
  nearMisses: [
    saying(`Fees\n${'='.repeat(80)}\nName: ${'_'.repeat(60)}\nCard ${'.'.repeat(70)} 300`),
    saying(`| Fee |\n|${'-'.repeat(300)}|`),
    saying(`Call ${'█'.repeat(300)}.`),
    saying(`Type \`${'0'.repeat(64)}\`.`),
    saying('Pay at the counter. '.repeat(4)),
    saying(`|${'---|'.repeat(90)}`),
    saying(Array.from({ length: 40 }, (_, n) => `Office ${n} opens at nine.`).join('\n')),
  ],
});
