import type { Evidence, EvidenceSource } from '#contract/health';
import type { Registry } from './registry';
import type { Role } from '#contract/service';

/** What was seen of a service, before it is said by whom and when. */
export type Sighting = Omit<Evidence, 'source' | 'at' | 'expiresAt'>;

export type Claim = Omit<Sighting, 'service'>;

/** Says the same of the services in these roles, as far as the deployment has them. */
export const about = (registry: Registry, roles: Role[], claim: Claim): Sighting[] =>
  roles.flatMap((role) => {
    const service = registry.playing(role);
    return service ? [{ ...claim, service: service.name }] : [];
  });

export const remark = (text: string): Claim => ({ state: 'unknown', text });

export const offline: Claim = {
  state: 'unreachable',
  text: 'This computer has no network connection',
  brief: 'offline',
};

export const fromAnswer = ({ source }: { source: EvidenceSource | null }) =>
  source === 'answer' || source === 'test-question';

function weight({ source, state, weak }: Evidence): number {
  if (source === 'logs') return 0;
  if (state === 'unknown') return 1;
  return weak ? 2 : 3;
}

/** The observation that a state rests on: the newest, or a probe that agrees with it. */
export function decisive(observations: Evidence[]): Evidence | undefined {
  const [first] = observations.toSorted((a, b) => weight(b) - weight(a) || b.at - a.at);
  if (!first || first.state === 'unknown') return first;
  const agreeing = observations.filter((each) => each.state === first.state && !fromAnswer(each));
  return agreeing.sort((a, b) => b.at - a.at)[0] ?? first;
}
