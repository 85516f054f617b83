import type { TelemetryConnecting } from '#contract/channels/telemetry';
import { type Problem, problemOf, refuse } from '#contract/problem';
import type { TelemetryAddresses, TelemetrySettings } from '#contract/telemetry';
import { definePhrases } from '#contract/phrase';
import { requireSafeForTokens } from '../auth/token-transport';
import type { Connection } from '../deployment/connection';
import { Datasource } from './datasource';
import { deleteGrafanaToken, readGrafanaToken, saveGrafanaToken } from './grafana-token';
import { requireTraceStore } from './jaeger';
import { requireMetricStore } from './metrics';
import { tidyAddresses } from './store-addresses';
import type { TelemetryParts } from './telemetry-parts';

const says = definePhrases('telemetry', {
  noGrafana: 'There is a token, but no address for Grafana.',
  enterAddress: 'Enter its address.',
  badToken: 'That is not a Grafana token.',
  pasteAlone: 'Paste the token alone, without spaces.',
});

/** Null too where there is no keychain, so that the settings can still be changed. */
const keptToken = async ({ keychain }: TelemetryParts, deploymentId: string, address?: string) =>
  address ? readGrafanaToken(keychain, deploymentId, address).catch(() => null) : null;

export async function telemetrySettings(
  parts: TelemetryParts,
  id: string,
): Promise<TelemetrySettings> {
  const { monitoring } = await parts.deployments.settings(id);
  const { tracesAddress, metricsAddress, grafanaAddress } = monitoring;
  const hasGrafanaToken = (await keptToken(parts, id, grafanaAddress)) !== null;
  return { tracesAddress, metricsAddress, grafanaAddress, hasGrafanaToken };
}

/** Tries the stores and saves their addresses. Gives null once saved, or else why one is silent. */
export async function connectTelemetry(
  parts: TelemetryParts,
  { deploymentId, grafanaToken, anyway, ...pasted }: TelemetryConnecting,
): Promise<Problem | null> {
  const { deployments, keychain } = parts;
  const connection = await deployments.connect(deploymentId);
  const addresses = tidyAddresses(pasted);
  const { grafanaAddress } = addresses;
  const newToken = checkedToken(grafanaToken, grafanaAddress);
  const token = newToken ?? (await keptToken(parts, deploymentId, grafanaAddress));

  addresses.tracesAddress &&= await withJaegerPath(connection, addresses.tracesAddress);
  const problem = anyway ? null : await problemWithStores(connection, addresses, token);
  if (problem) return problem;

  const before = await deployments.settings(deploymentId);
  if (newToken && grafanaAddress) {
    await saveGrafanaToken(keychain, deploymentId, grafanaAddress, newToken);
  } else if (!token && (await keptToken(parts, deploymentId, before.monitoring.grafanaAddress))) {
    await deleteGrafanaToken(keychain, deploymentId);
  }
  await deployments.save({ ...before, monitoring: { ...before.monitoring, ...addresses } });
  return null;
}

function checkedToken(pasted: string, grafanaAddress: string | undefined) {
  const token = pasted.trim().replace(/^Bearer\s+/i, '');
  if (!token) return null;
  if (!grafanaAddress) {
    refuse('no-grafana', says.noGrafana, says.enterAddress);
  }
  if (!/^[!-~]+$/.test(token)) {
    refuse('bad-token', says.badToken, says.pasteAlone);
  }
  requireSafeForTokens(new URL(grafanaAddress));
  return token;
}

async function problemWithStores(
  connection: Connection,
  addresses: TelemetryAddresses,
  token: string | null,
) {
  const open = (kind: 'traces' | 'metrics') =>
    Datasource.of(kind, connection, addresses, () => Promise.resolve(token));
  const outcomes = await Promise.allSettled([
    open('traces').then((source) => source && requireTraceStore(source)),
    open('metrics').then((source) => source && requireMetricStore(source)),
  ]);
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  return failure ? problemOf(failure.reason) : null;
}

/** Jaeger serves its API at the root, and VictoriaTraces under a path that few users know. */
async function withJaegerPath(connection: Connection, address: string) {
  if (new URL(address).pathname !== '/') return address;
  const answers = async (tracesAddress: string) =>
    (await problemWithStores(connection, { tracesAddress }, null)) ? undefined : tracesAddress;
  const found = await Promise.all([address, `${address}/select/jaeger`].map(answers));
  return found.find(Boolean) ?? address;
}
