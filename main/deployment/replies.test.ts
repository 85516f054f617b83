import { expect, test } from 'vitest';
import { z } from 'zod';
import { readJson, withinSeconds } from './replies';

const url = 'https://genie.test/api/admin/logs';
const read = (body, status = 200) =>
  readJson(
    Object.defineProperty(new Response(body, { status }), 'url', { value: url }),
    z.object({ count: z.number() }),
    100,
  );

test('reads JSON, also after a byte-order mark', async () => {
  expect(await read('\ufeff{"count": 1}')).toEqual({ count: 1 });
});

test.each([
  [401, '', 'unauthorized', 'did not accept the sign-in'],
  [403, '', 'forbidden', 'the "admin" role'],
  [404, '', 'not-found', 'nothing at /api/admin/logs'],
  [429, '', 'rate-limited', '429'],
  [500, '{"count": 1}', 'server-error', 'status 500'],
  [200, '\n<!doctype html>', 'web-page', 'with a web page'],
  [200, '{"count": "one"}', 'unexpected-reply', 'not in a form'],
  [200, ' '.repeat(101), 'reply-too-large', 'passed the limit'],
])('status %i with %j is refused as %s', async (status, body, code, cause) => {
  await expect(read(body, status)).rejects.toMatchObject({
    problem: { code },
    message: expect.stringContaining(cause),
  });
});

test('tells a deadline from a cancellation', async () => {
  const hang = (signal) =>
    new Promise((_resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason));
    });
  await expect(withinSeconds(0.001, url, undefined, hang)).rejects.toThrow('did not finish');
  await expect(withinSeconds(60, url, AbortSignal.abort('stop'), hang)).rejects.toBe('stop');
});
