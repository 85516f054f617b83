import type { Comparison, FigureChange } from '#contract/comparison';
import type { Tone } from '#contract/finding';
import { quantity } from '#contract/format';
import { languageName } from '#contract/languages';
import { definePhrases, firstFew, type Words } from '#contract/phrase';
import type { Outcome, Turn } from '#contract/turn';
import { excerpt } from '../../protocol/server-error';
import { namesOf } from './compare-sources';

export type Differences = Omit<Comparison, 'tone' | 'headline' | 'detail'>;

/** One kind of change, with the headline that it gives if it is the weightiest. */
export interface Remark {
  tone: Tone;
  headline: Words;
  sentence: Words;
}

const headlines = definePhrases('comparison-headline', {
  outcome: 'The outcome changed.',
  neitherComplete: 'Neither answer is complete.',
  sources: 'The sources changed.',
  figures: '{count, plural, one {A figure changed.} other {Figures changed.}}',
  findings: 'The findings changed.',
  noEnvelope: 'The sources cannot be compared.',
  languages: 'The answers are in different languages.',
  order: 'The sources changed places.',
  confidence: 'The confidence changed.',
});

const endings = definePhrases('comparison-outcome', {
  complete: '{side} is complete',
  empty: '{side} is empty',
  cut: '{side} was cut off',
  failed: '{side} failed',
  stalled: '{side} stalled',
  cancelled: '{side} was stopped',
  interrupted: '{side} was interrupted',
});

const says = definePhrases('comparison-remark', {
  quoted: '“{name}”',
  outcomes: '{a} and {b}.',
  lost: 'B lost {lost}',
  gained: 'B gained {gained}',
  replaced: 'B lost {lost} and cites {gained} instead',
  sources: '{sources}.',
  sourcesAndFigures:
    '{sources}; {count, plural, one {one figure in the answer differs} other {# figures in the answer differ}} ({figures}).',
  figures:
    '{count, plural, one {One figure in the answer differs} other {# figures in the answer differ}} ({figures}).',
  figureChanged: '{a} → {b}',
  figureOnlyIn: '{figure} only in {side}',
  findings:
    'Only {side} has {count, plural, one {# finding} other {# findings}} of note ({codes}).',
  noEnvelope: '{side} has no envelope, so its sources are unknown.',
  languages: 'A is in {a} and B in {b}, so no wording is marked.',
  storedLanguage: '{language} (a stored query keeps no translation)',
  moved: '{names} moved.',
  confidence: 'The confidence went from {a} to {b}.',
});

const quoted = (names: string[]) =>
  firstFew(names.map((name) => says.quoted({ name: excerpt(name) })));

export function onOutcome(a: Outcome, b: Outcome): Remark | null {
  if (a === 'complete' && b === 'complete') return null;
  return {
    tone: b === 'complete' ? 'warning' : 'fault',
    headline: a === 'complete' || b === 'complete' ? headlines.outcome : headlines.neitherComplete,
    sentence: says.outcomes({ a: endings[a]({ side: 'A' }), b: endings[b]({ side: 'B' }) }),
  };
}

function sourceChanges(rows: Differences['sources']): Words | null {
  const [lost, gained] = [quoted(namesOf(rows, 'lost')), quoted(namesOf(rows, 'gained'))];
  if (lost.length === 0) return gained.length > 0 ? says.gained({ gained }) : null;
  return gained.length > 0 ? says.replaced({ lost, gained }) : says.lost({ lost });
}

const figureChange = ({ a, b }: FigureChange) =>
  a && b
    ? says.figureChanged({ a, b })
    : says.figureOnlyIn({ figure: a ?? b ?? '', side: a ? 'A' : 'B' });

/** One remark, since a changed source is the likely reason for a changed figure. */
export function onSourcesAndFigures(
  rows: Differences['sources'],
  changes: FigureChange[],
): Remark | null {
  const sources = sourceChanges(rows);
  const count = changes.length;
  const figures = firstFew(changes.map(figureChange));
  if (sources) {
    const sentence =
      count > 0 ? says.sourcesAndFigures({ sources, count, figures }) : says.sources({ sources });
    return { tone: 'warning', headline: headlines.sources, sentence };
  }
  if (count === 0) return null;
  const sentence = says.figures({ count, figures });
  return { tone: 'warning', headline: headlines.figures({ count }), sentence };
}

export function onFindings({ findings }: Differences, a: Turn, b: Turn): Remark | null {
  const weighty = (turn: Turn, codes: string[]) =>
    turn.findings.filter(({ code, severity }) => severity !== 'minor' && codes.includes(code));
  const [gained, lost] = [weighty(b, findings.gained), weighty(a, findings.lost)];
  const shown = gained.length > 0 ? gained : lost;
  if (shown.length === 0) return null;
  const codes = firstFew(shown.map(({ code }) => code));
  return {
    tone: gained[0]?.severity === 'fault' ? 'fault' : 'warning',
    headline: headlines.findings,
    sentence: says.findings({ side: shown === gained ? 'B' : 'A', count: shown.length, codes }),
  };
}

export function onEnvelope(a: Turn, b: Turn): Remark | null {
  if ((a.envelope === null) === (b.envelope === null)) return null;
  const sentence = says.noEnvelope({ side: a.envelope ? 'B' : 'A' });
  return { tone: 'neutral', headline: headlines.noEnvelope, sentence };
}

export function onLanguage({ languages }: Differences, a: Turn, b: Turn): Remark | null {
  if (!languages) return null;
  function spoken(turn: Turn, code: string) {
    const language = languageName(code);
    return turn.stored && turn.question?.stream !== false
      ? says.storedLanguage({ language })
      : language;
  }
  const sentence = says.languages({ a: spoken(a, languages.a), b: spoken(b, languages.b) });
  return { tone: 'neutral', headline: headlines.languages, sentence };
}

export function onOrder({ sources }: Differences): Remark | null {
  const names = quoted(namesOf(sources, 'moved'));
  if (names.length === 0) return null;
  return { tone: 'neutral', headline: headlines.order, sentence: says.moved({ names }) };
}

/** Smaller shifts come from rounding and from ordinary variation between runs. */
const notableScoreShift = 0.05;

export function onScore({ scores }: Differences): Remark | null {
  const { a, b, delta } = scores.confidence;
  if (Math.abs(delta ?? 0) < notableScoreShift) return null;
  const sentence = says.confidence({ a: quantity('score', a), b: quantity('score', b) });
  return { tone: 'neutral', headline: headlines.confidence, sentence };
}
