import { expect, test } from 'vitest';
import { deploymentSchema } from '#contract/deployment';
import { changesTo, withChanges } from './demo-changes';

const startedAt = (address) =>
  deploymentSchema.parse({
    id: 'demo',
    name: 'Demo',
    address,
    route: 'backend',
    signIn: null,
    monitoring: { tracesAddress: address, services: { vllm: { address }, tei: { address } } },
  });

test('a demo keeps the user’s changes, and takes the addresses of each run', () => {
  const [first, second] = ['http://127.0.0.1:1111', 'http://127.0.0.1:2222'];
  const edit = (deployment) => {
    deployment.route = 'direct';
    deployment.idleLimitSeconds = 5;
    deployment.monitoring.services.vllm.disabled = true;
    deployment.monitoring.grafanaAddress = 'https://grafana.example.org';
    return deployment;
  };
  const changes = changesTo(startedAt(first), edit(startedAt(first)));
  expect(JSON.stringify(changes)).not.toContain(first);
  expect(withChanges(startedAt(second), changes)).toEqual(edit(startedAt(second)));
});
