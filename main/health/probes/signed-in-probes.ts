import { z } from 'zod';
import { filesLimitIn } from '../../pacing/limit-headers';
import { categoriesPath } from '../../products/genie/categories';
import { oneFilePath } from '../../products/genie/files';
import { about, remark, type Claim, type Sighting } from '../evidence';
import type { Role } from '#contract/service';
import { definePhrases, type Words } from '#contract/phrase';
import { fits, isBadGateway, judge } from './judge';
import { often, seldom, type Probe, type Target } from './probe';
import { request, type Reply } from './reply';

const says = definePhrases('signed-in-probe', {
  logged: 'The log summary counts {counts}',
  errors: '{count, plural, one {# error} other {# errors}}',
  warnings: '{count, plural, one {# warning} other {# warnings}}',
  noReply: '{what} could not be asked, or gave no reply',
  noBackend: 'It is probed through the backend, which does not answer',
  categories: 'The categories route, which reads it,',
  viaBackend: 'via backend',
  files: 'The files route',
  runsButFails: '{text}: the repository runs, but it or its database failed',
  signIn: 'Sign in to probe it',
});

const categoriesBody = z.union([z.array(z.unknown()), z.object({ data: z.array(z.unknown()) })]);
const filesBody = z.union([z.array(z.unknown()), z.object({ data: z.any().refine(Boolean) })]);

const logRows = z.array(z.object({ service: z.string(), count: z.int().min(0) })).default([]);
const logCounts = z.object({ errors: logRows, warnings: logRows });
const logSummaryBody = z.union([z.object({ data: logCounts }).transform((r) => r.data), logCounts]);

const ask = ({ connection }: Target, path: string, signal: AbortSignal) =>
  request(connection, connection.deployment.address + path, { signedIn: true, signal });

/** A refused or missing sign-in, or a route that this release lacks, says nothing of the service. */
function judgeSignedIn(what: Words, reply: Reply, body: z.ZodType): Claim {
  if (reply.failure !== undefined) return remark(says.noReply({ what }));
  const claim = judge(what, reply, { body });
  return claim.state === 'unreachable' ? remark(claim.text) : claim;
}

function categoriesProbe(target: Target): Probe {
  return {
    id: 'categories',
    source: 'public-probe',
    everyMs: often,
    async run(signal) {
      const reply = await ask(target, categoriesPath, signal);
      const claim = isBadGateway(reply)
        ? remark(says.noBackend)
        : judgeSignedIn(says.categories, reply, categoriesBody);
      return about(target.registry, ['database'], { ...claim, brief: says.viaBackend });
    },
  };
}

/** Only some builds of the document repository have a limit, and those name it in each reply. */
const isLimited = (reply: Reply) =>
  reply.failure === undefined &&
  (reply.status === 429 || filesLimitIn(Object.fromEntries(reply.headers)) !== null);

function filesProbe(target: Target): Probe {
  return {
    id: 'files',
    source: 'public-probe',
    everyMs: often,
    mayBeRationed: true,
    async run(signal) {
      const reply = await ask(target, oneFilePath, signal);
      const claim = judgeSignedIn(says.files, reply, filesBody);
      const runsButFails = claim.state === 'down' && !isBadGateway(reply);
      const unclear = remark(says.runsButFails({ text: claim.text }));
      const seen = runsButFails ? unclear : claim;
      return about(
        target.registry,
        ['documents'],
        isLimited(reply) ? { ...seen, rationed: true } : seen,
      );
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
        const counts = [
          ...(sum(errors) > 0 ? [says.errors({ count: sum(errors) })] : []),
          ...(sum(warnings) > 0 ? [says.warnings({ count: sum(warnings) })] : []),
        ];
        const text = says.logged({ counts });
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
    const sightings = about(registry, ['database', 'documents'], remark(says.signIn));
    const run = () => Promise.resolve(sightings);
    return [{ id: 'signed-out', source: 'public-probe', everyMs: often, run }];
  }
  return [
    has('database') && categoriesProbe(target),
    has('documents') && filesProbe(target),
    signIn.roles.includes('admin') && logSummaryProbe(target),
  ].filter((probe) => probe !== false);
}
