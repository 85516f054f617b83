import { enveloped } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { queryTranslationFailed } from './query-translation-failed';

testRule(queryTranslationFailed, {
  hits: [enveloped({ query_translation_status: 'fallback_timeout' })],
  nearMisses: [enveloped({ query_translation_status: 'passthrough_english' })],
});
