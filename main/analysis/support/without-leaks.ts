import type { Turn } from '#contract/turn';
import { diagnose } from '../diagnose';

/**
 * A turn's answer or its English text, with spaces for what leaked into it. The 85 of a confidence
 * marker is no figure that the answer gives.
 */
export function withoutLeaks(turn: Turn, text: string): string {
  const findings =
    text === turn.answer ? turn.findings : diagnose({ ...turn, answer: text, frames: [] });
  const leaks = findings.filter(({ code }) => code.endsWith('-leak'));
  const characters = text.split('');
  for (const { start, end } of leaks.flatMap(({ spans }) => spans)) {
    characters.fill(' ', start, end);
  }
  return characters.join('');
}
