import type { TelemetryAddresses } from '#contract/telemetry';
import { parseAddress } from '../deployment/address';

/** Where the paths of each program's own pages and endpoints start. */
const ownPaths = {
  tracesAddress: /\/(api\/(traces|services)|search|trace|select\/vmui)(\/.*)?$/,
  metricsAddress: /\/(api\/v1|vmui|graph|query)(\/.*)?$/,
  grafanaAddress: /\/(api|d|dashboards|explore|login|org|a)(\/.*)?$/,
};

function tidy(pasted: string | undefined, ownPath: RegExp) {
  if (!pasted?.trim()) return undefined;
  const { origin } = new URL(parseAddress(pasted).address);
  const path = /^(?:[^/]*\/\/)?[^/?#]*([^?#"'>]*)/.exec(pasted.trim())?.[1] ?? '';
  return origin + path.replace(ownPath, '').replace(/\/$/, '');
}

/** Reads the addresses in any form that people paste: a bare host, a dashboard, an endpoint. */
export const tidyAddresses = (pasted: TelemetryAddresses): TelemetryAddresses => ({
  tracesAddress: tidy(pasted.tracesAddress, ownPaths.tracesAddress),
  metricsAddress: tidy(pasted.metricsAddress, ownPaths.metricsAddress),
  grafanaAddress: tidy(pasted.grafanaAddress, ownPaths.grafanaAddress),
});
