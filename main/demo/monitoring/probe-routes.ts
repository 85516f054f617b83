import type { Routes } from '../http/router';
import type { ServiceName } from '../switchboard';
import type { Telemetry } from './telemetry';

export const livenessRoute: Routes = { 'GET /health': ({ response }) => void response.end() };

function latencyStatistics(seconds: number[]) {
  const sorted = seconds.toSorted((a, b) => a - b);
  const percentile = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? null;
  const total = sorted.reduce((sum, value) => sum + value, 0);
  return {
    p50_latency: percentile(0.5),
    p99_latency: percentile(0.99),
    average_latency: sorted.length > 0 ? total / sorted.length : null,
  };
}

const opeaProbes = (service: ServiceName, { calls }: Telemetry): Routes => ({
  ...livenessRoute,
  'GET /v1/health_check': () => ({
    'Service Title': service,
    Version: '1.5',
    'Service Description': 'Part of the GENIE Console demo',
  }),
  'GET /v1/statistics': () => ({
    [`opea_service@${service}`]: latencyStatistics(
      calls.filter((call) => call.service === service).map(({ seconds }) => seconds),
    ),
  }),
});

/** The services that have a port of their own, each with the probes that it answers. */
export function probeRoutes(telemetry: Telemetry): [ServiceName, Routes][] {
  const opeaServices = [
    'chatqna-xeon-backend-server',
    'embedding',
    'retriever-arango-service',
    'reranker',
  ] as const;
  const repositoryHealth = () => ({
    status: 'OK',
    timestamp: new Date().toISOString(),
    uptime: telemetry.uptimeSeconds(),
    environment: 'demo',
    version: '1.0.0',
  });
  return [
    ...opeaServices.map((name): [ServiceName, Routes] => [name, opeaProbes(name, telemetry)]),
    ['vllm', livenessRoute],
    ['vllm-translation-guardrail', livenessRoute],
    ['document-repository', { 'GET /health': repositoryHealth }],
  ];
}
