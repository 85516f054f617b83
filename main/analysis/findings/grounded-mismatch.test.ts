import { enveloped, sourceless } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { groundedMismatch } from './grounded-mismatch';

testRule(groundedMismatch, {
  hits: [enveloped({ is_grounded: false }), enveloped({ source_documents: [] })],
  nearMisses: [sourceless(), enveloped({ is_grounded: undefined })],
});
