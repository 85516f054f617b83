import { done, recordingOf } from '../../protocol/fixtures/recordings';
import { frames, pay } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { frameUndecodable } from './frame-undecodable';

testRule(frameUndecodable, {
  hits: [frames([pay, 'what', done]), frames([pay, { type: 'chunk', content: 5 }, done])],
  nearMisses: [frames([pay, { type: 'agent_verdict' }, done]), recordingOf('data: {"type":"chu')],
});
