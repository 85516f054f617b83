import { quantity } from '#contract/format';
import { isWorking, type Headline, type ServiceState } from '#contract/health';
import { definePhrases, sentences } from '#contract/phrase';
import { impacts } from '#contract/service';
import type { Assessed } from './assess';
import { fromAnswer, isOld, offline } from './evidence';
import type { Registry } from './registry';

const labels = definePhrases('health-label', {
  down: '{count, plural, one {# service} other {# services}} down',
  unreachable: '{count, plural, one {# service} other {# services}} unreachable',
  slow: '{count, plural, one {# service} other {# services}} slow',
  up: '{count, plural, one {# service} other {# services}} up',
  mayBeDown: '{label} may be down',
  offline: 'You are offline',
  unanswered: 'Last question failed',
  unknown: 'Health unknown',
  partly: '{up} up, {unknown} unknown',
});

const says = definePhrases('health', {
  evidence: '{evidence}.',
  down: '{subject} is down.',
  downForMinutes:
    '{subject} has been down for at least {count, plural, one {# minute} other {# minutes}}.',
  downForHours: '{subject} has been down for at least {count} hours.',
  mayBeDown: '{subject} may be down.',
  mayBeDownWithin: '{subject}, or a service behind it, may be down.',
  ifItLasts: 'If it lasts: {effect}',
  alsoDown: 'Also down: {labels}.',
  seenAgo: 'That was {ago}, and nothing newer is known. A test question shows how it is now.',
  offline: 'Nothing can be said of the deployment until it is back.',
  unreachable: '{subject} cannot be reached from this computer.',
  onlyOurReach:
    'Citizens may not be affected: check the address, and your network or tunnel. If those are sound, tell the platform team.',
  slow: '{subject} is slow.',
  unnoticed: 'Citizens notice nothing.',
  longerWait: 'Citizens may wait longer than usual.',
  unanswered: 'The last question got no whole answer.',
  noneBlamed:
    'No probe shows why, and citizens’ questions may fail too. The answer’s verdict says more.',
  nothingKnown: 'Nothing is known yet.',
  noEvidence: 'No probe or recent answer says whether citizens get answers.',
  partlySeen: 'No fault is seen, but part of the way to an answer is out of sight.',
  unseen: 'Nothing speaks for: {labels}.',
  testShows: 'A test question shows whether citizens get answers.',
  allUp: 'The services that an answer needs are up.',
  answered: 'A recent question was answered.',
  answeredAgo: 'The last question was answered {ago}. A test question shows how it is now.',
  onlyTestProves: 'Only a test question proves that they answer.',
});

/** The newest question that reached the deployment. */
export interface LastQuestion {
  at: number;
  answered: boolean;
}

interface Moment {
  now: number;
  lastQuestion: LastQuestion | null;
  downForMs: (service: string) => number;
}

const labelsOf = (services: Assessed[]) => ({ labels: services.map(({ facts }) => facts.label) });

/** Of those that cost citizens the most, the one that rests on none of the others. */
function innermost(registry: Registry, troubled: Assessed[]): Assessed | undefined {
  const rank = ({ suspected, facts }: Assessed) =>
    impacts.indexOf(facts.impact) * 2 + Number(suspected);
  const worst = troubled.filter((each) => rank(each) === Math.min(...troubled.map(rank)));
  const isRoot = ({ facts }: Assessed) =>
    !worst.some((other) => registry.restsOn(facts, other.facts));
  return worst.find(isRoot) ?? worst[0];
}

const ageOf = (at: number, now: number) =>
  isOld(at, now) && says.seenAgo({ ago: quantity('timeAgo', now - at) });

/** Probes renew themselves. What an answer showed stands until somebody asks again. */
const answerAge = (service: Assessed, now: number) =>
  fromAnswer(service) && service.seenAt !== null && ageOf(service.seenAt, now);

function downSentence({ facts: { subject } }: Assessed, downForMs: number) {
  const minutes = Math.floor(downForMs / 60_000);
  if (minutes < 1) return says.down({ subject });
  return minutes < 120
    ? says.downForMinutes({ subject, count: minutes })
    : says.downForHours({ subject, count: Math.floor(minutes / 60) });
}

function ofOutage(root: Assessed, down: Assessed[], { now, downForMs }: Moment): Headline {
  const { subject, label, effect, impact, role } = root.facts;
  const others = down.filter((each) => each !== root && !each.suspected);
  const also = others.length > 0 && says.alsoDown(labelsOf(others));
  if (root.suspected) {
    const evidence = says.evidence({ evidence: root.evidence });
    return {
      tone: 'warning',
      label: labels.mayBeDown({ label }),
      situation: (role === 'chatqna' ? says.mayBeDownWithin : says.mayBeDown)({ subject }),
      effect: sentences(evidence, answerAge(root, now), says.ifItLasts({ effect }), also),
      offersTest: fromAnswer(root),
    };
  }
  return {
    tone: impact === 'none' ? 'warning' : 'fault',
    label: labels.down({ count: others.length + 1 }),
    situation: downSentence(root, downForMs(root.service)),
    effect: sentences(effect, also),
    offersTest: fromAnswer(root),
  };
}

function ofUnreachable({ facts, evidence, observations }: Assessed, count: number): Headline {
  if (observations.some((each) => each.offline)) {
    const situation = says.evidence({ evidence: offline.text });
    return { tone: 'warning', label: labels.offline, situation, effect: says.offline };
  }
  return {
    tone: 'warning',
    label: labels.unreachable({ count }),
    situation: says.unreachable({ subject: facts.subject }),
    effect: sentences(says.evidence({ evidence }), says.onlyOurReach),
  };
}

const ofUnanswered = ({ at }: LastQuestion, now: number): Headline => ({
  tone: 'warning',
  label: labels.unanswered,
  situation: says.unanswered,
  effect: ageOf(at, now) || says.noneBlamed,
  offersTest: true,
});

function ofSlow(root: Assessed, count: number, now: number): Headline {
  const { subject, impact } = root.facts;
  const noticed = impact === 'none' ? says.unnoticed : says.longerWait;
  return {
    tone: 'warning',
    label: labels.slow({ count }),
    situation: says.slow({ subject }),
    effect: sentences(says.evidence({ evidence: root.evidence }), answerAge(root, now), noticed),
    offersTest: fromAnswer(root),
  };
}

function ofNoFault(services: Assessed[], { now, lastQuestion }: Moment): Headline {
  const up = services.filter(({ state }) => isWorking(state)).length;
  const unseen = services.filter(({ state, facts }) => facts.onMap && state === 'unknown');
  if (up === 0) {
    return {
      tone: 'neutral',
      label: labels.unknown,
      situation: says.nothingKnown,
      effect: says.noEvidence,
    };
  }
  // The translator is on the way of few questions, so it does not keep the rest from being green.
  if (unseen.some(({ facts }) => facts.role !== 'translator' && facts.impact !== 'unknown')) {
    return {
      tone: 'neutral',
      label: labels.partly({ up, unknown: unseen.length }),
      situation: says.partlySeen,
      effect: sentences(says.unseen(labelsOf(unseen)), says.testShows),
      offersTest: true,
    };
  }
  const proven = lastQuestion !== null && !isOld(lastQuestion.at, now);
  const unproven = lastQuestion
    ? says.answeredAgo({ ago: quantity('timeAgo', now - lastQuestion.at) })
    : says.onlyTestProves;
  return {
    tone: 'good',
    label: labels.up({ count: up }),
    situation: says.allUp,
    effect: sentences(
      proven ? says.answered : unproven,
      unseen.length > 0 && says.unseen(labelsOf(unseen)),
    ),
    offersTest: !proven,
  };
}

/** What is broken, and what citizens notice. */
export function headlineOf(registry: Registry, services: Assessed[], moment: Moment): Headline {
  const { now, lastQuestion } = moment;
  const inState = (wanted: ServiceState) => services.filter(({ state }) => state === wanted);
  const down = innermost(registry, inState('down'));
  const [unreachable] = inState('unreachable');

  // Trouble that citizens would not notice explains no failed question, and must not hide one.
  const explains = [down, unreachable].some((each) => each && each.facts.impact !== 'none');
  if (lastQuestion?.answered === false && !explains) return ofUnanswered(lastQuestion, now);
  if (down) return ofOutage(down, inState('down'), moment);
  if (unreachable) return ofUnreachable(unreachable, inState('unreachable').length);
  const slow = innermost(registry, inState('slow'));
  return slow ? ofSlow(slow, inState('slow').length, now) : ofNoFault(services, moment);
}
