import { z } from 'zod';
import { quantity } from '#contract/format';
import { excerpt } from '../../protocol/server-error';
import { remark } from '../evidence';
import type { Service } from '#contract/service';
import { definePhrases, type Words } from '#contract/phrase';
import { fits, judge } from './judge';
import { often, seldom, type Probe, type Target } from './probe';
import { request } from './reply';

const says = definePhrases('direct-probe', {
  version: 'Version {version}',
  statistics: 'Its own statistics: p50 {p50}, p99 {p99}',
  path: 'Its {path}',
});

const versionBody = z.union([
  z.object({ Version: z.string() }).transform(({ Version }) => Version),
  z.object({ version: z.string() }).transform(({ version }) => version),
]);
const latency = z.number().nullish();
const statisticsBody = z.record(
  z.string(),
  z.object({ p50_latency: latency, p99_latency: latency }),
);

function versionIn(json: unknown): Words[] {
  const version = versionBody.safeParse(json).data;
  return version ? [says.version({ version: excerpt(version) })] : [];
}

function statisticsIn(json: unknown): Words[] {
  const [figures] = Object.values(statisticsBody.safeParse(json).data ?? {});
  const { p50_latency: p50, p99_latency: p99 } = figures ?? {};
  if (typeof p50 !== 'number' || typeof p99 !== 'number') return [];
  return [
    says.statistics({ p50: quantity('seconds', p50 * 1000), p99: quantity('seconds', p99 * 1000) }),
  ];
}

type Ask = (path: string, signal: AbortSignal) => ReturnType<typeof request>;

function livenessProbe({ name, opea }: Service, probePath: string, ask: Ask): Probe {
  return {
    id: `liveness ${name}`,
    source: 'direct-probe',
    everyMs: often,
    async run(signal) {
      let path = probePath;
      let reply = await ask(path, signal);
      // OPEA has /health only since 1.2.
      if (opea && reply.failure === undefined && reply.status === 404) {
        path = '/v1/health_check';
        reply = await ask(path, signal);
      }
      // A tunnel that is not running refuses; one that runs, to a service that does not, hangs up.
      const claim = judge(says.path({ path }), reply, { down: ['connection-dropped'] });
      const version = reply.failure === undefined ? versionIn(reply.json) : [];
      const weak = claim.state === 'up' || claim.state === 'unreachable';
      return [{ ...claim, weak }, ...version.map(remark)].map((each) => ({
        ...each,
        service: name,
      }));
    },
  };
}

function detailsProbe({ name }: Service, ask: Ask): Probe {
  return {
    id: `details ${name}`,
    source: 'direct-probe',
    everyMs: seldom,
    async run(signal) {
      const [about, statistics] = await Promise.all([
        ask('/v1/health_check', signal),
        ask('/v1/statistics', signal),
      ]);
      const lines = [
        ...(fits(about, versionBody) ? versionIn(about.json) : []),
        ...(fits(statistics, statisticsBody) ? statisticsIn(statistics.json) : []),
      ];
      return lines.map((line) => ({ ...remark(line), service: name }));
    },
  };
}

/** For each service that has an address of its own. No token is sent there. */
export function directProbes({ connection, registry }: Target): Probe[] {
  return registry.services.flatMap((service) => {
    const { probePath, opea, role, settings } = service;
    const isEntrance = role === registry.entrance;
    const address = isEntrance ? connection.deployment.address : settings.address;
    if (!address || !probePath || settings.disabled) return [];
    const ask: Ask = (path, signal) =>
      request(connection, address.replace(/\/$/, '') + path, { signal });
    return [
      ...(isEntrance ? [] : [livenessProbe(service, probePath, ask)]),
      ...(opea ? [detailsProbe(service, ask)] : []),
    ];
  });
}
