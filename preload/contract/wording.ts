import { ownerNames, type Finding, type Owner } from './finding';
import { seconds, wholeNumber } from './format';
import type { Turn } from './turn';
import { t } from './word';

/** For the command line, which is English. */
export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${wholeNumber(count)} ${count === 1 ? noun : plural}`;

/** "frame 7", "frames 61–63", or "5 frames from 3 to 40" where they are not one run. */
export function frameRange(indexes: readonly number[]): string {
  const first = (indexes[0] ?? 0) + 1;
  const last = (indexes.at(-1) ?? 0) + 1;
  if (first === last) return t('frame {first}', { first });
  return last - first + 1 === indexes.length
    ? t('frames {first}–{last}', { first, last })
    : t('{count} frames from {first} to {last}', { count: indexes.length, first, last });
}

/** Support is the reader, who has nobody to hand it to yet. */
export const handOver = (owner: Owner) =>
  owner === 'support'
    ? t('Stays with support.')
    : t('Hand to: {owner}.', { owner: ownerNames[owner] });

function basisOf({ basis, frames }: Finding): string {
  if (frames.length === 0) return basis === 'observed' ? t('Observed.') : t('Suspected.');
  const place = frameRange(frames);
  return basis === 'observed'
    ? t('Observed in {place}.', { place })
    : t('Suspected from {place}.', { place });
}

export const findingEvidence = (finding: Finding) =>
  `${basisOf(finding)} ${handOver(finding.owner)}`;

/** "First text 1.24 s · total 3.90 s · 64 frames · query 48213" */
export function turnFacts({ timing, frames, queryId, stored }: Turn): string {
  if (stored) return t('Stored query {id} · no frames or times recorded', { id: queryId ?? '' });
  const facts = [
    typeof timing?.firstTextMs === 'number' &&
      t('first text {time}', { time: seconds(timing.firstTextMs) }),
    timing ? t('total {time}', { time: seconds(timing.totalMs) }) : t('no times recorded'),
    t('{count, plural, one {# frame} other {# frames}}', { count: frames.length }),
    queryId && t('query {id}', { id: queryId }),
  ];
  const line = facts.filter(Boolean).join(' · ');
  return line.charAt(0).toUpperCase() + line.slice(1);
}
