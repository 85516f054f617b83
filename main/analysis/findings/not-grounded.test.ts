import { scored, sourceless } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { notGrounded } from './not-grounded';

testRule(notGrounded, { hits: [sourceless()], nearMisses: [scored(0.01)] });
