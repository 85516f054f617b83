import { expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { decodeRecording } from '../decode-recording';
import { chunk, recordingOf, recordingOfFrames, requestOf } from '../fixtures/recordings';

function told(recording) {
  const { code, message, nextStep } = worded(decodeRecording(recording).problem);
  return `${code}: ${message} ${nextStep}`;
}
const error = (message, code = 'STREAM_ERROR') => ({ type: 'error', message, code });
const aborted = error('aborted', 'CHATQNA_STREAM_ERROR');
const refused = (status, body, request = requestOf()) =>
  told(recordingOf(JSON.stringify(body), { request, response: { status, headers: {}, atMs: 9 } }));

test.each([
  [[error('connect ECONNREFUSED 127.0.0.1:8888')], /^chatqna-unavailable: ChatQnA is down/],
  [[error('getaddrinfo ENOTFOUND chatqna')], /^chatqna-unavailable/],
  [[error('Request failed with status code 422')], /^translation-too-long.*Shorten the question/],
  [[error('Request failed with status code 500')], /retriever/],
  [[error('Request failed with status code 503')], /model server and Keycloak/],
  [[chunk('Bring one'), aborted], /points to the model server/],
  [[chunk('Bring **one photo.**\n'), aborted], /points to a cited file with no labels/],
])('the frames %j are explained', (frames, explanation) => {
  expect(told(recordingOfFrames(frames))).toMatch(explanation);
});

test.each([
  [
    503,
    { error: 'AUTH_SERVICE_UNAVAILABLE', message: 'Later' },
    /^keycloak-unavailable.*will not help/,
  ],
  [503, { error: 'AGENTIC_PATH_NOT_SERVED', message: 'No' }, /^agent-not-served.*AGENT_ENABLED/],
  [500, { error: 'STREAM_ERROR', message: 'No' }, /^server-error: The backend failed/],
  [500, { message: 'connect ECONNREFUSED 127.0.0.1:8888' }, /^chatqna-unavailable/],
  [500, { message: 'Request failed with status code 422' }, /^translation-too-long/],
])('HTTP %i with %j is explained', (status, body, explanation) => {
  expect(refused(status, body)).toMatch(explanation);
});

test('overrides are blamed for a 500 only where some were sent', () => {
  const body = { detail: 'Internal Server Error' };
  expect(refused(500, body, requestOf({ overrides: { k: 2 } }, 'direct'))).toContain('overrides');
  expect(refused(500, body, requestOf({}, 'direct'))).not.toContain('overrides');
  expect(refused(500, body, requestOf({ overrides: { k: 2 } }))).not.toContain('overrides');
});

test('the client id is blamed only for the refusal of 2.x', () => {
  const message = 'Token validation failed';
  expect(refused(200, { error: 'Unauthorized', message })).toContain('client id');
  expect(refused(401, { detail: message })).not.toContain('client id');
  expect(told(recordingOfFrames([error('Request failed with status code 401')]))).not.toContain(
    'client id',
  );
});

test('a stall says whether a citizen would have waited longer, and Stop that the server goes on', () => {
  const ending = (kind, atMs) =>
    told(recordingOfFrames([chunk('Pay')], { times: [50_000], ending: { kind, atMs } }));
  expect(ending('stalled', 320_000)).toContain('Citizens wait 300 s');
  expect(ending('stalled', 350_000)).toContain('no more either');
  expect(ending('cancelled', 51_000)).toContain('does not stop the server');
});
