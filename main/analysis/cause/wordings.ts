import { screenAfter } from '#contract/screen';
import type { DecodedTurn } from '#contract/turn';

const englishWords =
  /\b(?:how|what|when|where|which|who|the|is|are|does|can|my|for|of|and|you|your|much|need|to|with|it|costs?|fees?|must|will|be|from|at|within|takes|days|years)\b/gi;
const otherWords =
  /\b(?:combien|comment|quel(?:le)?s?|est|une|pour|les|cu[aá]nto|c[oó]mo|cuesta|para|una|quanto|gani|ngapi|kwa|berapa|untuk|wie|ich)\b/gi;

/** Citizens often write in another language than the one that is set, so the words decide. */
export function isEnglish(text: string, language: string | null | undefined): boolean {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  if (count(/\P{sc=Latin}(?<=\p{L})/gu) > count(/\p{sc=Latin}/gu)) return false;
  const lead = count(englishWords) - count(otherWords);
  return lead > 0 || (lead === 0 && (!language || language.startsWith('EN')));
}

/** The answer as the model wrote it, where the turn holds that. */
export function englishAnswerOf({ frames, answer, question }: DecodedTurn): string | null {
  const translation = frames.findIndex(({ kind }) => kind === 'translation');
  if (translation >= 0) return screenAfter(frames, translation).text || null;
  return answer !== '' && isEnglish(answer.slice(0, 2000), question?.language) ? answer : null;
}
