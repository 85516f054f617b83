import type { DemoFault } from '#contract/demo';
import { dayMs, daysAgo } from '../calendar';
import { citizenCount, firstCitizen } from './people';
import { commonQuestions, strayQuestions, unansweredTopics, type Asked } from './questions';
import type { Visit } from './visit';

const days = 28;
const hourMs = 3_600_000;

/** A new model was put in on this day, and has leaked its end-of-text token ever since. */
const leakBeganDaysAgo = 4;

/** For these hours the retriever could not reach its index. */
export const outage = () => ({ from: daysAgo(2) + 9 * hourMs, until: daysAgo(2) + 11 * hourMs });

/** Park and Miller's generator: the same day always has the same citizens. */
function seeded(seed: number): () => number {
  let state = (seed * 2_654_435_761) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

function pick<Item>(items: readonly [Item, ...Item[]], random: () => number): Item {
  return items[Math.floor(random() * items.length)] ?? items[0];
}

function questionOf(random: () => number): Asked {
  const share = random();
  if (share < 0.015) return { text: pick(strayQuestions, random) };
  if (share < 0.1) return { text: pick(pick(unansweredTopics, random), random) };
  return pick(commonQuestions, random);
}

function faultAt(at: number, share: number): DemoFault {
  const { from, until } = outage();
  if (at >= from && at < until) return 'search-fails';
  if (at >= daysAgo(leakBeganDaysAgo) && share < 0.2) return 'leaked-token';
  if (share > 0.995) return 'repetition';
  return share > 0.985 ? 'weak-sources' : 'none';
}

function visitsOn(day: number): Visit[] {
  const dayNumber = day / dayMs;
  const random = seeded(dayNumber);
  const isWeekend = [0, 6].includes(new Date(day).getUTCDay());
  const count = Math.round((isWeekend ? 70 : 115) + random() * 20);
  let at = day;

  return Array.from({ length: count }, (_, index): Visit => {
    // Some share their time with the one before, as rows of a real database do.
    if (index === 0 || random() > 0.05) at = day + Math.round((6 + random() * 15) * 3600) * 1000;
    const { text, language, category } = questionOf(random);
    const fault = faultAt(at, random());
    const [rates, mood, filters, speed, age] = [random(), random(), random(), random(), random()];
    const ratings: [number, ...number[]] = fault === 'none' ? [5, 5, 5, 4, 4, 4, 3, 2] : [1, 2, 3];
    return {
      id: String(dayNumber * 1000 + index),
      citizen: firstCitizen + 20 + Math.floor(random() * (citizenCount - 20)),
      at,
      questions: [text],
      language,
      category: filters < 0.5 ? category : undefined,
      fault,
      responseTime: Math.round(speed > 0.99 ? 31_000 + mood * 20_000 : 1800 + speed * 4000),
      feedback: rates < 0.12 ? { rating: pick(ratings, () => mood), comment: '' } : undefined,
      sparse: age < 0.01 && language === undefined,
    };
  });
}

/** Four weeks of ordinary use, up to `now`. */
export const crowdVisits = (now: number): Visit[] =>
  Array.from({ length: days + 1 }, (_, ago) => visitsOn(daysAgo(ago)))
    .flat()
    .filter(({ at }) => at < now);
