import { done } from '../../protocol/fixtures/recordings';
import { direct, enveloped, frames, pay, sourceless } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { envelopeMissing } from './envelope-missing';

testRule(envelopeMissing, {
  hits: [
    frames([pay, done]),
    direct('Pay.', {}, { product: 'genie' }),
    sourceless({ abstained: null }),
  ],
  nearMisses: [
    direct('Pay.'),
    direct('Pay.', {}, { product: 'opea' }),
    frames([pay]),
    enveloped({ abstained: null }),
  ],
});
