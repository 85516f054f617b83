import { isWorking, type Headline, type ServiceState } from '#contract/health';
import { counted } from '#contract/wording';
import type { Assessed } from './assess';
import { offline } from './evidence';
import type { Registry } from './registry';
import { impacts } from '#contract/service';

const list = new Intl.ListFormat('en-GB');
const labels = (services: Assessed[]) => list.format(services.map(({ facts }) => facts.label));

/** Of those that cost citizens the most, the one that rests on none of the others. */
function rootCause(registry: Registry, troubled: Assessed[]): Assessed | undefined {
  const rank = ({ suspected, facts }: Assessed) =>
    impacts.indexOf(facts.impact) * 2 + Number(suspected);
  const worst = troubled.filter((each) => rank(each) === Math.min(...troubled.map(rank)));
  const isRoot = ({ facts }: Assessed) =>
    !worst.some((other) => registry.restsOn(facts, other.facts));
  return worst.find(isRoot) ?? worst[0];
}

function lasted(ms: number): string | null {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return null;
  return minutes < 120 ? counted(minutes, 'minute') : counted(Math.floor(minutes / 60), 'hour');
}

function ofOutage(root: Assessed, down: Assessed[], downForMs: number): Headline {
  const { subject, label, effect, impact, role } = root.facts;
  const others = down.filter((each) => each !== root && !each.suspected);
  const also = others.length > 0 ? ` Also down: ${labels(others)}.` : '';
  if (root.suspected) {
    const whom = role === 'chatqna' ? `${subject}, or a service behind it,` : subject;
    return {
      tone: 'warning',
      label: `${label} may be down`,
      cause: `${whom} may be down.`,
      effect: `${root.evidence}. If it lasts: ${effect.replace(/^Citizens/, 'citizens')}${also}`,
    };
  }
  const duration = lasted(downForMs);
  return {
    tone: impact === 'none' ? 'warning' : 'fault',
    label: `${counted(others.length + 1, 'service')} down`,
    cause: duration ? `${subject} has been down for at least ${duration}.` : `${subject} is down.`,
    effect: effect + also,
  };
}

function ofUnreachable(root: Assessed, count: number): Headline {
  if (root.brief === offline.brief) {
    const effect = 'Nothing can be said of the deployment until it is back.';
    return { tone: 'warning', label: 'You are offline', cause: `${offline.text}.`, effect };
  }
  return {
    tone: 'warning',
    label: `${counted(count, 'service')} unreachable`,
    cause: `${root.facts.subject} cannot be reached from this computer.`,
    effect: `${root.evidence}. Citizens may not be affected: check the address, and your network or tunnel.`,
  };
}

function ofNoFault(services: Assessed[]): Headline {
  const working = services.filter(({ state }) => isWorking(state));
  const unseen = services.filter(({ state, facts }) => facts.onMap && state === 'unknown');
  if (working.length === 0) {
    const effect = 'No probe or recent answer says whether citizens get answers.';
    return { tone: 'neutral', label: 'Health unknown', cause: 'Nothing is known yet.', effect };
  }
  // The translator is on the way of few questions, so it does not keep the rest from being green.
  if (unseen.some(({ facts }) => facts.role !== 'translator' && facts.impact !== 'unknown')) {
    return {
      tone: 'neutral',
      label: `${working.length} up, ${unseen.length} unknown`,
      cause: 'No fault is seen, but part of the way to an answer is out of sight.',
      effect: `Nothing speaks for: ${labels(unseen)}. A test question shows whether citizens get answers.`,
    };
  }
  const answered = services.some(
    ({ facts, observations }) =>
      facts.role === 'model' &&
      observations.some((each) => each.source !== 'direct-probe' && isWorking(each.state)),
  );
  return {
    tone: 'good',
    label: `${counted(working.length, 'service')} up`,
    cause: 'The services that an answer needs are up.',
    effect: [
      answered
        ? 'A recent question was answered.'
        : 'Only a test question proves that they answer.',
      ...(unseen.length > 0 ? [`Nothing speaks for: ${labels(unseen)}.`] : []),
    ].join(' '),
  };
}

/** What is broken, and what citizens notice. */
export function headlineOf(
  registry: Registry,
  services: Assessed[],
  downForMs: (service: string) => number,
): Headline {
  const inState = (wanted: ServiceState) => services.filter(({ state }) => state === wanted);
  const down = rootCause(registry, inState('down'));
  if (down) return ofOutage(down, inState('down'), downForMs(down.service));

  const [unreachable] = inState('unreachable');
  if (unreachable) return ofUnreachable(unreachable, inState('unreachable').length);

  const slow = rootCause(registry, inState('slow'));
  if (!slow) return ofNoFault(services);
  const noticed = slow.facts.impact === 'none' ? 'notice nothing' : 'may wait longer than usual';
  return {
    tone: 'warning',
    label: `${counted(inState('slow').length, 'service')} slow`,
    cause: `${slow.facts.subject} is slow.`,
    effect: `${slow.evidence}. Citizens ${noticed}.`,
  };
}
