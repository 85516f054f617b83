import { saying } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { llmJsonLeak } from './llm-json-leak';

testRule(llmJsonLeak, {
  hits: [
    saying('Pay.{"usage":{"prompt_tokens":9}}'),
    saying('Pay.{"object": "error", "message": "x"}'),
    saying('Pay.{"id":"chatcmpl-1","cre'),
  ],
  nearMisses: [saying('Send {"id":"A-12","usage":"home"}.'), saying('It shows {"error":"none"}.')],
});
