import { isFailing, type Evidence, type ServiceReport } from '#contract/health';
import { decisive, fromAnswer } from './evidence';
import type { Registry } from './registry';
import type { Service } from '#contract/service';

export interface Assessed extends ServiceReport {
  facts: Service;
}

function withoutEvidence(facts: Service, observations: Evidence[], evidence: string): Assessed {
  const state = facts.settings.disabled ? 'disabled' : 'unknown';
  const nothing = { suspected: false, source: null, seenAt: null, latencyMs: null, brief: null };
  return { service: facts.name, state, evidence, ...nothing, facts, observations };
}

function whyUnknown({ settings, probePath }: Service): string {
  if (settings.address && probePath) return 'Not probed yet';
  return 'No probe or recent answer speaks for it';
}

function assessOne(facts: Service, evidence: Evidence[]): Assessed {
  if (facts.settings.disabled) {
    return withoutEvidence(
      facts,
      [],
      facts.disabled ? 'Not deployed by default' : 'Disabled by you',
    );
  }
  const observations = evidence
    .filter(({ service }) => service === facts.name)
    .sort((a, b) => b.at - a.at);
  const basis = decisive(observations);
  if (!basis) return withoutEvidence(facts, observations, whyUnknown(facts));
  const failures = observations.filter(({ state }) => state === 'down');
  const suspected = basis.suspected === true && failures.length === 1;
  const { state, text, source, at, latencyMs = null, brief = null } = basis;
  const health = { state, suspected, evidence: text, source, seenAt: at, latencyMs };
  return { service: facts.name, ...health, brief, facts, observations };
}

/** Each service's state at `now`, from the evidence that has not expired. */
export function assess(registry: Registry, evidence: Evidence[], now: number): Assessed[] {
  const live = evidence.filter(({ expiresAt }) => now < expiresAt);
  const services = registry.services.map((facts) => assessOne(facts, live));

  const entrance = services.find(({ facts }) => facts.role === registry.entrance);
  if (entrance && isFailing(entrance.state) && !fromAnswer(entrance)) {
    const hidden = `Cannot be seen past ${entrance.facts.subject.replace(/^The/, 'the')}`;
    return services.map((each) =>
      each === entrance || each.state === 'disabled'
        ? each
        : withoutEvidence(each.facts, [], hidden),
    );
  }

  // A failure that is known to come from further in is no reason to suspect the caller.
  const outages = services.filter(
    ({ state, suspected, facts }) => state === 'down' && !suspected && facts.impact === 'outage',
  );
  const unsuspected = live.filter(({ suspected }) => !suspected);
  return services.map((each) =>
    each.suspected && outages.some(({ facts }) => registry.restsOn(each.facts, facts))
      ? assessOne(each.facts, unsuspected)
      : each,
  );
}
