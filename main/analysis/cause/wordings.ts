import { screenAfter } from '#contract/screen';
import type { DecodedTurn } from '#contract/turn';
import { isEnglish } from '../language/english-or-not';

/** The answer as the model wrote it, where the turn holds that. */
export function englishAnswerOf({ frames, answer, question }: DecodedTurn): string | null {
  const translation = frames.findIndex(({ kind }) => kind === 'translation');
  if (translation >= 0) return screenAfter(frames, translation).text || null;
  return answer !== '' && isEnglish(answer.slice(0, 2000), question?.language) ? answer : null;
}
