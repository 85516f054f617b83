import { saying } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { markerLeak } from './marker-leak';

testRule(markerLeak, {
  hits: [
    saying(['Pay. [[CO', 'NF: 8', '5]]']),
    saying('A |<-MSG->| B.'),
    saying('Pay.\n  ASSISTANT: Yes.'),
  ],
  nearMisses: [saying('Fill in the USER: field.'), saying('User: you.'), saying('See [[CONF]].')],
});
