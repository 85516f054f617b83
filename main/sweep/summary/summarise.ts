import { midnight } from '#contract/sweep';
import type { DayTally, Period, ProblemTally, Slice, SweepSummary, Tally } from '#contract/sweep';
import { aboutProblem, kindOf } from '../problem-kinds';
import { hasProblem, type HeldAnswer } from '../store/selecting';
import { onsetOf } from './onset';

/** A change is not worked out from fewer answers than this. */
const fewestBefore = 10;

interface Sightings {
  count: number;
  firstSeen: number | null;
  byDay: Map<DayTally, number>;
}

function add(tally: Tally, answer: HeldAnswer): void {
  tally.answers++;
  if (hasProblem(answer)) tally.withProblem++;
}

function daysOf({ since, until }: Period): Map<number, DayTally> {
  const days = new Map<number, DayTally>();
  for (let day = midnight(since); day < until; day = midnight(day, 1)) {
    const part = { since: Math.max(day, since), until: Math.min(midnight(day, 1), until) };
    days.set(day, { ...part, answers: 0, withProblem: 0, withFault: 0 });
  }
  return days;
}

class Slices {
  private readonly byKey = new Map<string | null, Slice>();

  add(answer: HeldAnswer, key: string | null, name = key): void {
    const slice = this.byKey.get(key) ?? { key, name, answers: 0, withProblem: 0 };
    this.byKey.set(key, slice);
    add(slice, answer);
  }

  largestFirst(): Slice[] {
    return [...this.byKey.values()].sort((a, b) => b.answers - a.answers);
  }
}

/** Counts a period's answers in one pass, holding none of them. */
function count(period: Period, answers: Iterable<HeldAnswer>) {
  const all = { answers: 0, withProblem: 0, withSources: 0, checkedForSupport: 0 };
  const days = daysOf(period);
  const citizens = new Set<string>();
  const sightings = new Map<string, Sightings>();
  const slices = { languages: new Slices(), categories: new Slices(), documents: new Slices() };
  for (const answer of answers) {
    const { askedAt, userId, codes } = answer;
    const day = askedAt === null ? undefined : days.get(midnight(askedAt));
    add(all, answer);
    if (day) add(day, answer);
    if (day && answer.tone === 'fault') day.withFault++;
    if (userId) citizens.add(userId);
    if (answer.documents.length > 0) all.withSources++;
    if (answer.isChecked) all.checkedForSupport++;
    slices.languages.add(answer, answer.language);
    slices.categories.add(answer, answer.category);
    for (const { id, name } of answer.documents) slices.documents.add(answer, id, name);
    for (const code of new Set([...codes, ...codes.map(kindOf)])) {
      const seen: Sightings = sightings.get(code) ?? {
        count: 0,
        firstSeen: null,
        byDay: new Map(),
      };
      sightings.set(code, seen);
      seen.count++;
      if (askedAt !== null) seen.firstSeen = Math.min(askedAt, seen.firstSeen ?? askedAt);
      if (day) seen.byDay.set(day, (seen.byDay.get(day) ?? 0) + 1);
    }
  }
  return { all, days: [...days.values()], citizens: citizens.size, sightings, slices };
}

type Counted = ReturnType<typeof count>;

function problemsOf(now: Counted, before: Counted | null): ProblemTally[] {
  const problems = Array.from(now.sightings, ([code, { count, firstSeen, byDay }]) => {
    const earlier = {
      hits: before?.sightings.get(code)?.count ?? 0,
      answers: before?.all.answers ?? 0,
    };
    const onset = onsetOf(
      now.days.map((day) => ({ hits: byDay.get(day) ?? 0, answers: day.answers })),
      earlier,
    );
    const day = onset && now.days[onset.index];
    const factor = count / now.all.answers / (earlier.hits / earlier.answers);
    return {
      code,
      ...aboutProblem(code),
      count,
      firstSeen,
      change: earlier.hits >= fewestBefore ? factor - 1 : null,
      onset: day ? { kind: onset.kind, day: day.since } : null,
    };
  });
  return problems.sort((a, b) => b.count - a.count);
}

/** `earlier` holds the answers of the period before, or is null where that was not read whole. */
export function summarise(
  period: Period,
  answers: Iterable<HeldAnswer>,
  earlier: Iterable<HeldAnswer> | null,
): Omit<SweepSummary, 'isWhole' | 'byStaff'> {
  const now = count(period, answers);
  const before = earlier && count({ since: 0, until: 0 }, earlier);
  const problems = problemsOf(now, before);
  const groups = new Set(
    problems.flatMap(({ code }) => (kindOf(code) === code ? [] : kindOf(code))),
  );
  return {
    period,
    ...now.all,
    citizens: now.citizens,
    before: before && { answers: before.all.answers, withProblem: before.all.withProblem },
    days: now.days,
    problems: problems.filter(({ code }) => !groups.has(code)),
    kinds: problems.filter(({ code }) => kindOf(code) === code),
    languages: now.slices.languages.largestFirst(),
    categories: now.slices.categories.largestFirst(),
    documents: now.slices.documents.largestFirst(),
  };
}
