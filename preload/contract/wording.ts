import { ownerNames, type Finding, type Owner } from './finding';
import { seconds, wholeNumber } from './format';
import type { Turn } from './turn';
import { word } from './word';

export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${wholeNumber(count)} ${count === 1 ? noun : plural}`;

/** "frame 7", "frames 61–63", or "5 frames from 3 to 40" where they are not one run. */
export function frameRange(indexes: readonly number[]): string {
  const first = (indexes[0] ?? 0) + 1;
  const last = (indexes.at(-1) ?? 0) + 1;
  if (first === last) return `frame ${first}`;
  return last - first + 1 === indexes.length
    ? `frames ${first}–${last}`
    : `${indexes.length} frames from ${first} to ${last}`;
}

/** Support is the reader, who has nobody to hand it to yet. */
export const handOver = (owner: Owner) =>
  owner === 'support' ? 'Stays with support.' : `Hand to: ${word(ownerNames[owner])}.`;

export function findingEvidence({ basis, frames, owner }: Finding): string {
  const how = basis === 'observed' ? 'Observed' : 'Suspected';
  const where = `${basis === 'observed' ? 'in' : 'from'} ${frameRange(frames)}`;
  return `${frames.length > 0 ? `${how} ${where}` : how}. ${handOver(owner)}`;
}

/** "First text 1.24 s · total 3.90 s · 64 frames · query 48213" */
export function turnFacts({ timing, frames, queryId, stored }: Turn): string {
  if (stored) return `Stored query ${queryId ?? ''} · no frames or times recorded`;
  const facts = [
    typeof timing?.firstTextMs === 'number' && `first text ${seconds(timing.firstTextMs)}`,
    timing ? `total ${seconds(timing.totalMs)}` : 'no times recorded',
    counted(frames.length, 'frame'),
    queryId && `query ${queryId}`,
  ];
  const line = facts.filter(Boolean).join(' · ');
  return line.charAt(0).toUpperCase() + line.slice(1);
}
