import type { Comparison, Delta } from './comparison';
import { score, seconds } from './format';
import { t } from './word';

/** "+1.36 s", "−0.08"; null where the difference is unknown or too small to write. */
export function signed({ delta }: Delta, spell: (value: number) => string): string | null {
  if (delta === null || spell(Math.abs(delta)) === spell(0)) return null;
  return `${delta < 0 ? '−' : '+'}${spell(Math.abs(delta))}`;
}

export interface MeasureRow {
  name: string;
  a: string;
  b: string;
  change: string | null;
}

/** Scores, findings and timing in words, less those that neither side has. */
export function measureRows({ scores, findings, timing }: Comparison): MeasureRow[] {
  const row = (name: string, measure: Delta, spell: typeof score) =>
    measure.a === null && measure.b === null
      ? []
      : { name, a: spell(measure.a), b: spell(measure.b), change: signed(measure, spell) };
  const [a, b] = [findings.lost.join(', '), findings.gained.join(', ')];
  return [
    row(t('Confidence'), scores.confidence, score),
    row(t('Retrieval'), scores.retrievalConfidence, score),
    row(t('Self-rating'), scores.selfConfidence, score),
    a || b ? { name: t('Own findings'), a: a || '–', b: b || '–', change: null } : [],
    row(t('First text'), timing.firstTextMs, seconds),
    row(t('Total time'), timing.totalMs, seconds),
  ].flat();
}
