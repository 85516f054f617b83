import { whole } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { slowAnswer } from './slow-answer';

const stored = (responseTime) => whole({ _key: '7', response: 'Pay.', responseTime });

testRule(slowAnswer, {
  hits: [stored(30_001)],
  nearMisses: [stored(30_000), stored(null), whole({ response: 'Pay.', responseTime: 40_000 })],
});
