import { source } from '../../protocol/fixtures/recordings';
import { enveloped, scored, sourceless } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { weakGrounding } from './weak-grounding';

/** As a 2.x backend trims it. */
const trimmed = (...scores) =>
  enveloped({
    retrieval_confidence_score: undefined,
    source_documents: scores.map((score, index) => source(`f-${index}`, 'Fees.pdf', score)),
  });

testRule(weakGrounding, {
  hits: [scored(0.29), scored(-4), trimmed(0.02)],
  nearMisses: [
    scored(0.3),
    scored(6.1),
    trimmed(0.02, 0.8),
    trimmed(null),
    sourceless(),
    enveloped({ confidence_score: 0.1, self_confidence: 0.1 }),
  ],
});
