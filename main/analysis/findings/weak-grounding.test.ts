import { enveloped, scored, sourceless } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { weakGrounding } from './weak-grounding';

testRule(weakGrounding, {
  hits: [scored(0.29)],
  nearMisses: [
    scored(0.3),
    sourceless(),
    enveloped({ confidence_score: 0.1, self_confidence: 0.1 }),
  ],
});
