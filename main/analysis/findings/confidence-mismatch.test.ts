import { enveloped } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { confidenceMismatch } from './confidence-mismatch';

testRule(confidenceMismatch, {
  hits: [enveloped({ confidence_score: 0.9 }), enveloped({ self_confidence: 0 })],
  nearMisses: [
    enveloped({ self_confidence: null }),
    enveloped({ retrieval_confidence_score: 0.9149 }),
  ],
});
