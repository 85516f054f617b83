import { enveloped, scored } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { envelopeInvalid } from './envelope-invalid';

testRule(envelopeInvalid, {
  hits: [
    enveloped({ confidence_score: '0.9' }),
    enveloped({ is_grounded: 'yes' }),
    enveloped({ source_documents: [7] }),
  ],
  nearMisses: [
    scored(1),
    scored(4.2),
    scored(-3),
    enveloped({ retrieval_confidence_score: null, novel: [] }),
  ],
});
