import { done, metadata } from '../../protocol/fixtures/recordings';
import { frames, pay, whole } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { translationFailed } from './translation-failed';

testRule(translationFailed, {
  hits: [
    frames([pay, metadata(), { ...done, translationFailed: true }]),
    frames([pay, { type: 'translation_unavailable' }, metadata(), '[DONE]']),
    whole({ response: 'Pay.', metadata: metadata({ translation_status: 'failed' }) }),
  ],
  nearMisses: [frames([pay, metadata(), { ...done, translationFailed: false }])],
});
