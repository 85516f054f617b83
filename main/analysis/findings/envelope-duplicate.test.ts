import { done, metadata } from '../../protocol/fixtures/recordings';
import { frames, pay, saying } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { envelopeDuplicate } from './envelope-duplicate';

testRule(envelopeDuplicate, {
  hits: [frames([pay, metadata(), metadata(), done])],
  nearMisses: [saying('Pay.')],
});
