import { expect, test } from 'vitest';
import { connectTelemetry, telemetrySettings } from './connect-telemetry';
import { openDatasource } from './datasource';
import { scriptedCore } from './fixtures/scripted-core';
import { requireTraceStore } from './jaeger';

const reply = ({ pathname }) =>
  Response.json({ data: pathname.endsWith('/services') ? [] : { result: [] } });
const grafanaAddress = 'https://genie.test/grafana';
const connect = (core, form) =>
  connectTelemetry(core, { deploymentId: 'staging', grafanaToken: '', anyway: false, ...form });

test('a token is neither sent nor kept for an address without encryption', async () => {
  const { core, requests, secrets } = scriptedCore({ reply });
  const form = {
    grafanaAddress: 'http://genie.test/grafana',
    grafanaToken: 'glsa_1',
    anyway: true,
  };
  await expect(connect(core, form)).rejects.toThrow('is not encrypted');
  expect([requests, secrets.size]).toEqual([[], 0]);
});

test('a token is kept while the address is, and the window learns only that it is there', async () => {
  const { core, secrets } = scriptedCore({ reply });
  await connect(core, { grafanaAddress, grafanaToken: 'glsa_1' });
  await connect(core, { grafanaAddress });
  expect(await telemetrySettings(core, 'staging')).toEqual({
    grafanaAddress,
    hasGrafanaToken: true,
  });
  await connect(core, { grafanaAddress: '' });
  expect(secrets.size).toBe(0);
});

test('a token goes neither to a store’s own address nor to one set by other means', async () => {
  const { core, deployment, requests } = scriptedCore({ reply });
  await connect(core, { grafanaAddress, grafanaToken: 'glsa_1', metricsAddress: 'metrics.test' });
  deployment.monitoring.grafanaAddress = 'https://imported.test';
  await requireTraceStore(await openDatasource(core, 'staging', 'traces'));
  expect(
    Object.fromEntries(requests.map(({ url, authorization }) => [url.host, authorization])),
  ).toEqual({
    'genie.test': 'Bearer glsa_1',
    'metrics.test': null,
    'imported.test': null,
  });
});
