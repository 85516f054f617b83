import { z } from 'zod';
import { defaultSignIn } from '#contract/deployment';
import { isFailing, isWorking } from '#contract/health';
import { definePhrases } from '#contract/phrase';
import { capabilitiesOf } from '../../products/products';
import { about, offline, remark, type Claim } from '../evidence';
import { answeredIn, failed, fits, isBadGateway, judge } from './judge';
import { often, seldom, type Probe, type Target } from './probe';
import { request, type Reply } from './reply';

const says = definePhrases('public-probe', {
  address: 'The deployment’s address',
  someServer: 'A web server answers, but nothing shows that it is the gateway',
  publicAddress: 'The public address',
  routed: 'It passed the probe on to the backend',
  viaBackend: 'via backend',
  ownErrorPage: 'The gateway sent its own error page, so Kong may be what is down',
  startPage: 'The start page',
  discovery: 'The discovery document',
  grafana: 'Grafana’s /api/health',
});

const bodies = {
  backend: z.object({ status: z.string().regex(/^(ok|healthy|up)$/i) }),
  chatQnA: z.object({ 'Service Title': z.string() }),
  discovery: z.object({ issuer: z.string(), token_endpoint: z.string() }),
  grafana: z.object({ database: z.literal('ok') }),
};

/** For a service that may simply not be published at this address. */
const unlessAbsent = (claim: Claim) => (isFailing(claim.state) ? remark(claim.text) : claim);

/** Never `down`: a closed tunnel, a VPN or a firewall looks just as a gateway that is gone. */
function noWayIn({ isOnline }: Target, failure: string): Claim {
  const claim = failed(says.address, failure);
  const lostOnTheWay = ['unreachable', 'host-not-found', 'timed-out'].includes(failure);
  return lostOnTheWay && !isOnline() ? offline : claim;
}

/** A deployment on Kubernetes has no Kong, and only these headers tell. */
const cameThroughKong = (reply: Reply) =>
  reply.failure === undefined &&
  [...reply.headers].some(([name, value]) =>
    /^(x-kong-|x-ratelimit-\w+-minute:|via:.*kong)/i.test(`${name}:${value}`),
  );

function readGateway(target: Target, page: Reply, health: Reply) {
  const { registry } = target;
  const reply = page.failure === undefined ? page : health;
  if (reply.failure !== undefined)
    return about(registry, ['gateway'], noWayIn(target, reply.failure));

  const down = ['timed-out', 'connection-dropped'];
  const backend = judge('/api/health', health, { body: bodies.backend, down });
  const sightings = about(registry, ['backend'], backend);
  if (!isWorking(backend.state) && backend.state !== 'down') {
    const unproven = remark(says.someServer);
    return [...sightings, ...about(registry, ['gateway'], unproven)];
  }
  sightings.push(...about(registry, ['gateway'], answeredIn(says.publicAddress, reply)));
  if (isWorking(backend.state) && cameThroughKong(health)) {
    const routed: Claim = { state: 'up', text: says.routed };
    sightings.push(...about(registry, ['router'], { ...routed, brief: says.viaBackend }));
  } else if (isBadGateway(health) && health.webPage) {
    // Kong reports a backend that is gone in JSON.
    const text = says.ownErrorPage;
    sightings.push(...about(registry, ['router'], remark(text)));
  }
  if (isBadGateway(page)) {
    sightings.push(...about(registry, ['web-app'], judge(says.startPage, page, {})));
  } else if (page.failure === undefined && page.status === 200 && page.webPage) {
    sightings.push(...about(registry, ['web-app'], answeredIn(says.startPage, page)));
  }
  return sightings;
}

async function probeGateway(target: Target, signal: AbortSignal) {
  const { connection } = target;
  const ask = (path: string) =>
    request(connection, connection.deployment.address + path, { signal });
  return readGateway(target, ...(await Promise.all([ask('/'), ask('/api/health')])));
}

/** The address is ChatQnA's own, or that of a gateway with an added route to it. */
async function probeChatQnA(target: Target, signal: AbortSignal) {
  const { connection, registry } = target;
  const { address } = connection.deployment;
  const ask = (path: string) => request(connection, address + path, { signal });
  const reply = await ask('/v1/health_check');
  if (reply.failure !== undefined) {
    return about(registry, ['chatqna'], noWayIn(target, reply.failure));
  }
  const claim = judge('/v1/health_check', reply, { body: bodies.chatQnA });
  const ofChatQnA = (seen: Claim) =>
    about(registry, ['chatqna'], { ...seen, weak: seen.state === 'up' });
  if (claim.state !== 'unreachable') return ofChatQnA(claim);

  const liveness = await ask('/health');
  const live = judge('/health', liveness, { body: z.undefined() });
  const around = capabilitiesOf(connection.deployment).gateway
    ? await probeGateway(target, signal)
    : [];
  return [
    ...ofChatQnA(isWorking(live.state) ? live : unlessAbsent(claim)),
    ...around.filter(({ state }) => isWorking(state)),
  ];
}

/** The probe of the deployment's own address, on which all the others wait. */
export function entranceProbe(target: Target): Probe {
  const atGateway = target.registry.entrance === 'gateway';
  return {
    id: 'entrance',
    source: atGateway ? 'public-probe' : 'direct-probe',
    everyMs: often,
    run: (signal) => (atGateway ? probeGateway : probeChatQnA)(target, signal),
  };
}

function discoveryProbe({ connection, registry }: Target): Probe {
  const { signIn, address, route } = connection.deployment;
  const { issuer } = signIn ?? defaultSignIn(address);
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  return {
    id: 'discovery',
    source: 'public-probe',
    everyMs: often,
    async run(signal) {
      const reply = await request(connection, url, { signal });
      const claim = judge(says.discovery, reply, { body: bodies.discovery });
      const expected = (signIn !== null && route === 'backend') || claim.state === 'down';
      return about(registry, ['sign-in'], expected ? claim : unlessAbsent(claim));
    },
  };
}

function grafanaProbe({ connection, registry }: Target): Probe {
  const { address, monitoring } = connection.deployment;
  const base = monitoring.grafanaAddress?.replace(/\/$/, '') ?? `${address}/grafana`;
  return {
    id: 'grafana',
    source: 'public-probe',
    everyMs: monitoring.grafanaAddress ? often : seldom,
    async run(signal) {
      const reply = await request(connection, `${base}/api/health`, { signal });
      // Observability is off by default, and then its absence is no fault.
      const expected = monitoring.grafanaAddress !== undefined || fits(reply, bodies.grafana);
      const claim = judge(says.grafana, reply, { body: bodies.grafana });
      return expected ? about(registry, ['grafana'], claim) : [];
    },
  };
}

/** The probes that need no sign-in, besides the entrance's. */
export const publicProbes = (target: Target): Probe[] => [
  ...(target.registry.playing('sign-in') ? [discoveryProbe(target)] : []),
  ...(target.registry.playing('grafana') ? [grafanaProbe(target)] : []),
];
