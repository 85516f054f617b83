import type { Evidence, EvidenceSource } from '#contract/health';
import type { Registry } from './registry';
import type { Role } from '#contract/service';
import { definePhrases, type Words } from '#contract/phrase';

const says = definePhrases('evidence', {
  offlineBrief: 'offline',
  offline: 'This computer has no network connection',
});

/** What was seen of a service, before it is said by whom and when. */
export type Sighting = Omit<Evidence, 'source' | 'at' | 'expiresAt'>;

export type Claim = Omit<Sighting, 'service'>;

/** Says the same of the services in these roles, as far as the deployment has them. */
export const about = (registry: Registry, roles: Role[], claim: Claim): Sighting[] =>
  roles.flatMap((role) => {
    const service = registry.playing(role);
    return service ? [{ ...claim, service: service.name }] : [];
  });

export const remark = (text: Words): Claim => ({ state: 'unknown', text });

export const offline: Claim = {
  state: 'unreachable',
  text: says.offline,
  brief: says.offlineBrief,
  offline: true,
};

export const fromAnswer = ({ source }: { source: EvidenceSource | null }) =>
  source === 'answer' || source === 'test-question';

/** A service may have been restarted since. */
export const isOld = (at: number, now: number) => now - at >= 60_000;

export const isOldFailure = (evidence: Evidence, now: number) =>
  fromAnswer(evidence) && !['up', 'unknown'].includes(evidence.state) && isOld(evidence.at, now);

function weight(evidence: Evidence, now: number): number {
  const { source, state, weak } = evidence;
  if (source === 'logs') return 0;
  if (state === 'unknown') return 1;
  if (weak) return state === 'unreachable' ? 2 : 3;
  return isOldFailure(evidence, now) ? 3 : 4;
}

/** The observation that a state rests on: the newest, or a probe that agrees with it. */
export function decisive(observations: Evidence[], now: number): Evidence | undefined {
  const [first] = observations.toSorted((a, b) => weight(b, now) - weight(a, now) || b.at - a.at);
  if (!first || first.state === 'unknown') return first;
  const agreeing = observations.filter((each) => each.state === first.state && !fromAnswer(each));
  return agreeing.sort((a, b) => b.at - a.at)[0] ?? first;
}
