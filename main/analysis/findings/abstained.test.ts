import { sourceless } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { abstained } from './abstained';

testRule(abstained, {
  hits: [sourceless({ abstained: true })],
  nearMisses: [sourceless({ abstained: false })],
});
