import { expect, test } from 'vitest';
import { recordingOfAnswer, requestOf } from '../protocol/fixtures/recordings';
import { groupIntoSessions } from './group-into-sessions';
import { saveImport } from './save-import';

test.each([
  ['no address', null, [null, 'Importée']],
  ['a known address', 'https://genie.example/api/queries/stream', ['own', 'Production']],
  ['a longer path on that host', 'https://genie.example/test/api/queries', [null, 'genie.example']],
])('a turn with %s gets its deployment and its name', async (_, url, expected) => {
  const request = url && { ...requestOf({ text: 'How much?' }), url };
  const sessions = groupIntoSessions([recordingOfAnswer('Pay.', { request })], 'reply.sse');
  const saved = [];
  await saveImport(Promise.resolve({ kind: 'sessions', sessions }), {
    store: { addSession: async ({ turns }) => saved.push(...turns) },
    deployments: [{ id: 'own', name: 'Production', address: 'https://genie.example' }],
    defaultDeploymentName: 'Importée',
    onSaved: () => undefined,
  });
  expect([saved[0].deploymentId, saved[0].deploymentName]).toEqual(expected);
});
