import type { Span } from '#contract/finding';
import { sentenceAround, stemsOf, type Stem } from '../figures/context';

/** A place in one of the texts that were searched. */
export interface Occurrence extends Span {
  passage: number;
  passageText: string;
}

/** Where something stands; or that something like it does, which proves nothing either way. */
export type Match = Occurrence[] | 'doubtful' | null;

/** Enough to choose a good passage from, and it bounds the work on a large workbook. */
const keptOfEachSort = 500;

/** Occurrences by key. Each sort under a key has its own limit, so a common one hides no rare one. */
export class Occurrences<Item extends Occurrence> {
  readonly #byKey = new Map<string, Map<string, Item[]>>();

  add(key: string, sort: string, item: Item): void {
    const sorts = this.#byKey.get(key) ?? new Map<string, Item[]>();
    const items = sorts.get(sort) ?? [];
    if (items.length < keptOfEachSort) items.push(item);
    this.#byKey.set(key, sorts.set(sort, items));
  }

  under(...keys: string[]): Item[] {
    return keys.flatMap((key) => [...(this.#byKey.get(key)?.values() ?? [])].flat());
  }
}

const nearby = 400;

/** Gives a function that picks the occurrence whose surroundings share most words with a sentence. */
export function bestOccurrencePicker(stem: Stem) {
  const surroundings = new Map<Occurrence, Set<string>[]>();
  function wordsAround(occurrence: Occurrence): Set<string>[] {
    const { passageText: text, start, end } = occurrence;
    const sentence = sentenceAround(text, occurrence);
    const sets = surroundings.get(occurrence) ?? [
      stemsOf(text.slice(Math.max(0, start - nearby), end + nearby), stem),
      stemsOf(text.slice(sentence.start, sentence.end), stem),
    ];
    surroundings.set(occurrence, sets);
    return sets;
  }

  return (occurrences: Occurrence[], sentence: string): Occurrence | undefined => {
    const wanted = [...stemsOf(sentence, stem)];
    let best = { occurrence: occurrences[0], shared: 0 };
    for (const occurrence of occurrences.length > 1 ? occurrences : []) {
      const shared = wordsAround(occurrence).flatMap((set) => wanted.filter((w) => set.has(w)));
      if (shared.length > best.shared) best = { occurrence, shared: shared.length };
    }
    return best.occurrence;
  };
}
