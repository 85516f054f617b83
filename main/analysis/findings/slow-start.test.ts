import { saying, whole } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { slowStart } from './slow-start';

testRule(slowStart, {
  hits: [saying(['', 'Pay.'], { times: [100, 8001] })],
  nearMisses: [saying('Pay.', { times: [8000] }), whole({ response: 'Pay.' })],
});
