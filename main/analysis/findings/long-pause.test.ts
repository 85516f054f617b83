import { done, metadata } from '../../protocol/fixtures/recordings';
import { frames, pay, saying, translation } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { longPause } from './long-pause';

testRule(longPause, {
  hits: [saying(['Pay', '.'], { times: [100, 5101] })],
  nearMisses: [
    saying(['Pay', '.'], { times: [100, 5100] }),
    frames([pay, metadata(), translation, done], { times: [100, 7000, 15_000] }),
  ],
});
