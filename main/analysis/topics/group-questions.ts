import { maxBy } from 'es-toolkit';
import { clustersOf, dot, type Cluster, type Vector } from './clusters';
import { termReader } from './question-terms';

export interface QuestionGroup {
  /** The most telling first, as people spelled them. */
  words: string[];
  /** Indexes of its questions, the most typical first. */
  members: number[];
}

/** Two groups merge while their questions are on average this alike, by cosine. */
const leastLikeness = 0.085;
/** A question stays if it fits its group this well, and this share as well as the most typical. */
const leastFit = { absolute: 0.1, relative: 0.3 };
const fewestMembers = 3;
const mostWords = 3;
/** A word names a group if at least this share of its questions has it. */
const namingShare = 0.25;

interface Asked {
  index: number;
  terms: Map<string, string>;
}

/** TF-IDF vectors of length 1. */
function vectorsOf(wordings: string[][]): Vector[] {
  const holders = new Map<string, number>();
  for (const term of wordings.flat()) holders.set(term, (holders.get(term) ?? 0) + 1);
  const weightOf = (term: string) => Math.log(1 + wordings.length / (holders.get(term) ?? 1));
  return wordings.map((terms) => {
    const length = Math.hypot(...terms.map(weightOf));
    return new Map(terms.map((term) => [term, weightOf(term) / length]));
  });
}

/** Average linkage lets in strays that share one word with a few members. */
function typicalMembers({ members, sum }: Cluster, vectors: Vector[]): number[] {
  if (members.length === 1) return members;
  const ranked = members
    .map((member) => ({
      member,
      fit: (dot(vectors[member] ?? sum, sum) - 1) / (members.length - 1),
    }))
    .sort((a, b) => b.fit - a.fit);
  const bar = Math.max(leastFit.absolute, leastFit.relative * (ranked[0]?.fit ?? 0));
  return ranked.filter(({ fit }) => fit >= bar).map(({ member }) => member);
}

function wordsOf({ sum }: Cluster, questions: Asked[]): string[] {
  const heaviest = [...sum].sort((a, b) => b[1] - a[1]).slice(0, mostWords);
  return heaviest.flatMap(([term], rank) => {
    const spellings = questions.flatMap(({ terms }) => terms.get(term) ?? []);
    if (rank > 0 && spellings.length < Math.max(2, questions.length * namingShare)) return [];
    return maxBy([...Map.groupBy(spellings, (word) => word)], ([, all]) => all.length)?.[0] ?? [];
  });
}

/** Groups questions by what they are about, the largest group first. Strays are in none. */
export function groupQuestions(questions: readonly string[]): QuestionGroup[] {
  const termsOf = termReader();
  const asked = questions
    .map((question, index) => ({ index, terms: termsOf(question) }))
    .filter(({ terms }) => terms.size > 0);
  // Questions with the same terms count once, so that a much-repeated one skews no weight.
  const byWording = Map.groupBy(asked, ({ terms }) => [...terms.keys()].sort().join(' '));
  const wordings = [...byWording.values()];
  const vectors = vectorsOf(wordings.map(([first]) => [...(first?.terms.keys() ?? [])]));
  return clustersOf(vectors, leastLikeness)
    .flatMap((cluster) => {
      const members = typicalMembers(cluster, vectors).flatMap((each) => wordings[each] ?? []);
      if (members.length < fewestMembers) return [];
      return { words: wordsOf(cluster, members), members: members.map(({ index }) => index) };
    })
    .sort((a, b) => b.members.length - a.members.length);
}
