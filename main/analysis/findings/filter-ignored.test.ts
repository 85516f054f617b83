import { enveloped } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { filterIgnored } from './filter-ignored';

testRule(filterIgnored, {
  hits: [
    enveloped({ filter_labels: [] }, { category: 'Identity' }),
    enveloped({}, { category: 'Tax' }),
  ],
  nearMisses: [
    enveloped({ filter_labels: [] }),
    enveloped({}, { category: 'identity' }),
    enveloped({}, { category: 'General' }),
    enveloped({ filter_labels: ['Land tax'] }, { category: 'Tax' }),
  ],
});
