import { source } from '../../protocol/fixtures/recordings';
import { enveloped, sourceless } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { sourcesLost } from './sources-lost';

testRule(sourcesLost, {
  hits: [
    sourceless({ abstained: false }),
    sourceless({ filter_labels: [] }),
    enveloped({ source_documents: [source('f-1', 'error')] }),
  ],
  nearMisses: [
    sourceless(),
    sourceless({ abstained: true }),
    sourceless({ abstained: null, filter_labels: [] }),
  ],
});
