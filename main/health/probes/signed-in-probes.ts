import { z } from 'zod';
import { isDemo } from '#contract/demo';
import { counted } from '#contract/wording';
import { about, remark, type Claim, type Sighting } from '../evidence';
import type { Role } from '#contract/service';
import { fits, isBadGateway, judge } from './judge';
import { often, seldom, type Probe, type Target } from './probe';
import { request, type Reply } from './reply';

const categoriesBody = z.union([z.array(z.unknown()), z.object({ data: z.array(z.unknown()) })]);
const filesBody = z.union([z.array(z.unknown()), z.object({ data: z.any().refine(Boolean) })]);

const logRows = z.array(z.object({ service: z.string(), count: z.int().min(0) })).default([]);
const logCounts = z.object({ errors: logRows, warnings: logRows });
const logSummaryBody = z.union([z.object({ data: logCounts }).transform((r) => r.data), logCounts]);

const ask = ({ connection }: Target, path: string, signal: AbortSignal) =>
  request(connection, connection.deployment.address + path, { signedIn: true, signal });

/** A refused or missing sign-in, or a route that this release lacks, says nothing of the service. */
function judgeSignedIn(what: string, reply: Reply, body: z.ZodType): Claim {
  if (reply.failure !== undefined) return remark(`${what} could not be asked, or gave no reply`);
  const claim = judge(what, reply, { body });
  return claim.state === 'unreachable' ? remark(claim.text) : claim;
}

function categoriesProbe(target: Target): Probe {
  return {
    id: 'categories',
    source: 'public-probe',
    everyMs: often,
    async run(signal) {
      const reply = await ask(target, '/api/services/categories?locale=en', signal);
      const claim = isBadGateway(reply)
        ? remark('It is probed through the backend, which does not answer')
        : judgeSignedIn('The categories route, which reads it,', reply, categoriesBody);
      return about(target.registry, ['database'], { ...claim, brief: 'via backend' });
    },
  };
}

function filesProbe(target: Target): Probe {
  const rationed = !isDemo(target.connection.deployment.id);
  return {
    id: 'files',
    source: 'public-probe',
    everyMs: rationed ? seldom : often,
    rationed,
    async run(signal) {
      const reply = await ask(target, '/api/files?limit=1', signal);
      const claim = judgeSignedIn('The files route', reply, filesBody);
      const runsButFails = claim.state === 'down' && !isBadGateway(reply);
      const unclear = remark(`${claim.text}: the repository runs, but it or its database failed`);
      return about(target.registry, ['documents'], runsButFails ? unclear : claim);
    },
  };
}

/** Counts have no times, so they never change a state. */
function logSummaryProbe(target: Target): Probe {
  const { registry } = target;
  return {
    id: 'logs',
    source: 'logs',
    everyMs: seldom,
    async run(signal) {
      const reply = await ask(target, '/api/admin/logs/summary', signal);
      if (!fits(reply, logSummaryBody)) return [];
      const { errors, warnings } = logSummaryBody.parse(reply.json);
      return registry.services.flatMap((service): Sighting[] => {
        const sum = (rows: typeof errors) =>
          rows
            .filter((row) => registry.named(row.service) === service)
            .reduce((total, { count }) => total + count, 0);
        const counts = Object.entries({ error: sum(errors), warning: sum(warnings) })
          .filter(([, count]) => count > 0)
          .map(([noun, count]) => counted(count, noun));
        const text = `The log summary counts ${counts.join(' and ')}`;
        return counts.length > 0 ? [{ service: service.name, ...remark(text) }] : [];
      });
    },
  };
}

/** `/api/admin/system-health` is not among them: it probes nothing, and each call writes rows. */
export function signedInProbes(target: Target): Probe[] {
  const { connection, registry } = target;
  if (registry.entrance !== 'gateway') return [];
  const signIn = connection.signInState();
  const has = (role: Role) => registry.playing(role) !== undefined;
  if (signIn.kind !== 'signed-in') {
    const sightings = about(registry, ['database', 'documents'], remark('Sign in to probe it'));
    const run = () => Promise.resolve(sightings);
    return [{ id: 'signed-out', source: 'public-probe', everyMs: often, run }];
  }
  return [
    has('database') && categoriesProbe(target),
    has('documents') && filesProbe(target),
    signIn.roles.includes('admin') && logSummaryProbe(target),
  ].filter((probe) => probe !== false);
}
