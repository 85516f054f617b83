import { expect, test } from 'vitest';
import { requestTitle } from './request-title';

test.each([
  [{ response: { status: 500 } }, /^As sent/],
  [{ frames: [{}] }, /^As sent/],
  [{ frames: [{}], stored: true }, /^Rebuilt/],
  [{ problem: { code: 'query-unanswered' } }, /^Rebuilt/],
  [{ problem: { code: 'connection-refused' } }, /never sent/],
  [{ problem: { code: 'stalled' } }, /no reply shows/],
  [{ outcome: null }, /^Waiting/],
])('the request of %j is titled %s', (turn, title) => {
  expect(requestTitle({ response: null, frames: [], outcome: 'failed', ...turn })).toMatch(title);
});
