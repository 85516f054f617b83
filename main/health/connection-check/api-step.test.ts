import { expect, test } from 'vitest';
import { checkApi } from './api-step';

function checkDirect(healthBody, chatStatus) {
  const fetch = async (url) =>
    Object.defineProperty(new Response('<html>', { status: chatStatus }), 'url', { value: url });
  const deployment = { address: 'https://genie.test', route: 'direct' };
  return checkApi({ deployment, fetch }, { status: 200, body: healthBody });
}

test('the direct route passes only on a sign of ChatQnA', async () => {
  expect((await checkDirect({ 'Service Title': 'ChatQnA' }, 200)).state).toBe('passed');
  expect((await checkDirect(null, 405)).state).toBe('passed');
  expect((await checkDirect(null, 200)).problem.code).toBe('no-direct-route');
  await expect(checkDirect(null, 502)).rejects.toThrow('ChatQnA behind it does not (502)');
});
