import type { Turn } from '#contract/turn';
import { diagnose } from '../diagnose';
import { garbledText } from '../findings/garbled-text';

const wordPart = /[\p{L}\p{N}]/u;

/**
 * A turn's answer or its English text, with spaces for what leaked into it and for garbled words.
 * The 85 of a confidence marker is no figure that the answer gives.
 */
export function withoutLeaks(turn: Turn, text: string): string {
  const findings =
    text === turn.answer ? turn.findings : diagnose({ ...turn, answer: text, frames: [] });
  const characters = text.split('');
  for (const { code, spans } of findings) {
    const isGarbled = code === garbledText.code;
    if (!isGarbled && !code.endsWith('-leak')) continue;
    for (let { start, end } of spans) {
      while (isGarbled && wordPart.test(characters[start - 1] ?? '')) start--;
      while (isGarbled && wordPart.test(characters[end] ?? '')) end++;
      characters.fill(' ', start, end);
    }
  }
  return characters.join('');
}
