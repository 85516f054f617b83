import { expect, it } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { assess } from './assess';
import { deploymentOf } from './fixtures/watched-deployment';
import { headlineOf } from './headline';
import { Registry } from './registry';

function headlineWhenDown(names, settings = {}) {
  const registry = new Registry(deploymentOf(settings));
  const seen = { state: 'down', source: 'direct-probe', text: '503', at: 0, expiresAt: 1 };
  const evidence = names.map((service) => ({ ...seen, service }));
  return worded(
    headlineOf(registry, assess(registry, evidence, 0), {
      now: 0,
      lastQuestion: null,
      downForMs: () => 0,
    }),
  );
}

it.each([
  [['retriever-arango-service', 'arango-vector-db', 'document-repository'], 'ArangoDB'],
  [['chatqna-xeon-backend-server', 'embedding', 'tei'], 'The embedding model'],
  [['backend', 'vllm-translation-guardrail'], 'The backend'],
  [['keycloak', 'postgres'], 'PostgreSQL'],
  [['grafana', 'document-repository'], 'The document repository'],
  [['nginx', 'vllm'], 'The gateway'],
])('of %j, the one to name is %s', (names, subject) => {
  expect(headlineWhenDown(names).situation).toBe(`${subject} is down.`);
});

it('only warns of an outage that citizens do not notice', () => {
  expect(headlineWhenDown(['grafana']).tone).toBe('warning');
});

it('ignores a disabled service', () => {
  const monitoring = { services: { reranker: { disabled: true } } };
  expect(headlineWhenDown(['reranker', 'guardrail'], { monitoring }).label).toBe('Health unknown');
});

it.each(['genie', 'opea'])('the preset %s needs only services that it lists', (product) => {
  const { services } = new Registry(deploymentOf({ product }));
  const names = services.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  expect(names).toEqual(
    expect.arrayContaining([...new Set(services.flatMap(({ needs }) => needs))]),
  );
});
