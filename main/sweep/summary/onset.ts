/** How many of some answers had one problem. */
export interface Count {
  hits: number;
  answers: number;
}

const fewest = { hits: 8, answersBefore: 30 };
/** Its share must at least double. */
const leastFactor = 2;
/** Of the G-test. Chance reaches it about once in 100,000 tries, and a sweep makes some hundreds. */
const leastSurprise = 20;
/** A jump that is over is looked for among spells of up to this many days. */
const longestSpell = 7;

const plus = (a: Count, b: Count) => ({ hits: a.hits + b.hits, answers: a.answers + b.answers });

function logLikelihood({ hits, answers }: Count): number {
  const part = (count: number) => (count === 0 ? 0 : count * Math.log(count / answers));
  return part(hits) + part(answers - hits);
}

/** How much better two shares explain the counts than one does. 0 where it is no clear rise. */
function surpriseOf(before: Count, during: Count): number {
  if (during.hits < fewest.hits || before.answers < fewest.answersBefore) return 0;
  if (during.hits / during.answers < (leastFactor * before.hits) / before.answers) return 0;
  return 2 * (logLikelihood(before) + logLikelihood(during) - logLikelihood(plus(before, during)));
}

/** The day on which a problem began or jumped, by index. `earlier` is the period before. */
export function onsetOf(days: Count[], earlier: Count) {
  let best: { index: number; kind: 'began' | 'jumped'; surprise: number } | null = null;
  let before = earlier;
  let rest = days.reduce(plus, { hits: 0, answers: 0 });
  for (const [index, day] of days.entries()) {
    if (day.hits > 0) {
      const spell = days.slice(index, index + longestSpell);
      const spells = spell.map((_, last) => spell.slice(0, last + 1).reduce(plus));
      const surprise = Math.max(...[rest, ...spells].map((during) => surpriseOf(before, during)));
      if (surprise >= (best?.surprise ?? leastSurprise)) {
        best = { index, kind: before.hits === 0 ? 'began' : 'jumped', surprise };
      }
    }
    before = plus(before, day);
    rest = plus(rest, { hits: -day.hits, answers: -day.answers });
  }
  return best;
}
