import { enveloped, scored } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { envelopeInvalid } from './envelope-invalid';

testRule(envelopeInvalid, {
  hits: [scored(1.2), enveloped({ is_grounded: 'yes' }), enveloped({ source_documents: [7] })],
  nearMisses: [scored(1), enveloped({ retrieval_confidence_score: null, novel: [] })],
});
