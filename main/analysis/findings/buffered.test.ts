import { answers } from '../fixtures/answers';
import { saying, whole } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { buffered } from './buffered';

const tokens = (count, timeOf, word = (index) => `w${index} `) =>
  saying([...Array.from({ length: count }, (_, index) => word(index)), '.'], {
    times: Array.from({ length: count + 1 }, (_, index) => timeOf(index)),
  });

testRule(buffered, {
  hits: [tokens(60, () => 3000), tokens(300, (index) => 2000 * Math.ceil((index + 1) / 100))],
  nearMisses: [
    tokens(60, () => 40),
    tokens(300, (index) => 1000 + index * 4),
    tokens(5, () => 3000),
    tokens(
      30,
      () => 3000,
      (index) => `Voici la phrase traduite numéro ${index}. `,
    ),
    whole({ response: answers.EN }),
  ],
});
