import { chunk, done, metadata } from '../../protocol/fixtures/recordings';
import { frames, pay, translation } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { envelopeNotLast } from './envelope-not-last';

testRule(envelopeNotLast, {
  hits: [frames([metadata(), pay, done])],
  nearMisses: [
    frames([pay, metadata(), translation, done]),
    frames([pay, metadata(), chunk(''), done]),
  ],
});
