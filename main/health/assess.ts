import { isFailing, type Evidence, type ServiceReport } from '#contract/health';
import { decisive, fromAnswer, isOldFailure } from './evidence';
import type { Registry } from './registry';
import type { Service } from '#contract/service';
import { definePhrases, type Words } from '#contract/phrase';

const says = definePhrases('assessment', {
  pastGateway: 'Cannot be seen past the gateway',
  pastChatQnA: 'Cannot be seen past ChatQnA',
  notProbed: 'Not probed yet',
  noEvidence: 'No probe or recent answer speaks for it',
  notDeployed: 'Not deployed by default',
  disabled: 'Disabled by you',
});

export interface Assessed extends ServiceReport {
  facts: Service;
}

function withoutEvidence(facts: Service, observations: Evidence[], evidence: Words): Assessed {
  const state = facts.settings.disabled ? 'disabled' : 'unknown';
  const nothing = { suspected: false, source: null, seenAt: null, latencyMs: null, brief: null };
  return { service: facts.name, state, evidence, ...nothing, facts, observations };
}

function whyUnknown({ settings, probePath }: Service): Words {
  if (settings.address && probePath) return says.notProbed;
  return says.noEvidence;
}

function assessOne(facts: Service, evidence: Evidence[], now: number): Assessed {
  if (facts.settings.disabled) {
    return withoutEvidence(facts, [], facts.disabled ? says.notDeployed : says.disabled);
  }
  const observations = evidence
    .filter(({ service }) => service === facts.name)
    .sort((a, b) => b.at - a.at);
  const basis = decisive(observations, now);
  if (!basis) return withoutEvidence(facts, observations, whyUnknown(facts));
  const failures = observations.filter(({ state }) => state === 'down');
  const suspected =
    basis.state === 'down' &&
    (isOldFailure(basis, now) || (basis.suspected === true && failures.length === 1));
  const { state, text, source, at, latencyMs = null, brief = null } = basis;
  const health = { state, suspected, evidence: text, source, seenAt: at, latencyMs };
  return { service: facts.name, ...health, brief, facts, observations };
}

/** Each service's state at `now`, from the evidence that has not expired. */
export function assess(registry: Registry, evidence: Evidence[], now: number): Assessed[] {
  const live = evidence.filter(({ expiresAt }) => now < expiresAt);
  const services = registry.services.map((facts) => assessOne(facts, live, now));

  const entrance = services.find(({ facts }) => facts.role === registry.entrance);
  if (entrance && isFailing(entrance.state) && !fromAnswer(entrance)) {
    const hidden = registry.entrance === 'gateway' ? says.pastGateway : says.pastChatQnA;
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
  const unsuspected = live.filter((each) => !each.suspected && !isOldFailure(each, now));
  return services.map((each) =>
    each.suspected && outages.some(({ facts }) => registry.restsOn(each.facts, facts))
      ? assessOne(each.facts, unsuspected, now)
      : each,
  );
}
