import type { Passage } from '#contract/documents';
import { figuresLike, mentionsOf, type Fact, type Mention } from './fact';
import { statementAround } from './statements';
import { actions } from './terms';
import { relevanceOf, weightIn, type Relevance, type Topic } from './topic';

/** A passage that gives a fact, and how well it fits the question. */
export interface Candidate {
  passage: Passage;
  mention: Mention;
  relevance: Relevance;
}

const leastShare = 0.5;
/** A passage that fits this much worse than the best is taken to be about something else. */
const nearBest = 0.75;

const byFit = ({ relevance: a }: Candidate, { relevance: b }: Candidate) =>
  Number(a.doubtful) - Number(b.doubtful) ||
  b.share - a.share ||
  b.direct - a.direct ||
  Number(a.hasOwnSubject) - Number(b.hasOwnSubject);

/** The passages that give the fact, each with its best mention, the best fit first. */
export function candidatesFor(fact: Fact, topic: Topic, passages: readonly Passage[]): Candidate[] {
  return passages
    .flatMap((passage) =>
      mentionsOf(fact, passage.text, 'en')
        .map((mention) => ({ passage, mention, relevance: relevanceOf(topic, mention, passage) }))
        .sort(byFit)
        .slice(0, 1),
    )
    .sort(byFit);
}

/** "Replacement: 350" loses to "Renewal: 300" in the same table, when the question is on renewing. */
function losesInItsDocument(
  { passage, relevance }: Candidate,
  fact: Fact,
  topic: Topic,
  neighbours: readonly Passage[],
) {
  const lacksAction = !actions.intersection(topic.weights).isSubsetOf(relevance.matched);
  if (!fact.figure || !(relevance.hasOwnSubject || lacksAction)) return false;
  return neighbours
    .filter(({ documentId, kind }) => documentId === passage.documentId && kind !== 'heading')
    .some((other) => {
      const figures = figuresLike(fact, other.text, 'en').slice(0, 20);
      return figures.some((figure) => {
        const statement = statementAround(
          other.text,
          figure,
          figures.filter((each) => each !== figure),
        );
        const { matched, share, doubtful } = relevanceOf(topic, statement, other);
        const fitsBetter = share > relevance.share || relevance.doubtful;
        return !doubtful && fitsBetter && matched.isSupersetOf(relevance.matched);
      });
    });
}

export const isAbout = ({ relevance }: Candidate) => relevance.share >= leastShare;

interface Surroundings {
  /** Where the answer's own value came from. The search took it to be about the question. */
  source: Candidate | null;
  /** Passages of the candidates' documents that have the question's words. */
  neighbours: readonly Passage[];
  citedIds: readonly string[];
}

/** Those that are about the question, the best fit first. */
export function aboutTheQuestion(
  candidates: readonly Candidate[],
  fact: Fact,
  topic: Topic,
  { source, neighbours, citedIds }: Surroundings,
): Candidate[] {
  const sourceTerms = source?.relevance.matched ?? new Set<string>();
  const fitsAsTheSource = ({ relevance: { matched, share } }: Candidate) =>
    share > 0 && weightIn(topic, sourceTerms) >= 0.8 && matched.isSupersetOf(sourceTerms);
  const hasClearSource = source !== null && isAbout(source) && !source.relevance.doubtful;
  // The model had both, and rightly took the one that is about the question.
  const losesToTheSource = ({ passage, relevance }: Candidate) =>
    hasClearSource &&
    citedIds.includes(passage.documentId) &&
    relevance.hasOwnSubject &&
    relevance.share < source.relevance.share * nearBest;
  const fitting = candidates
    .filter((candidate) => isAbout(candidate) || fitsAsTheSource(candidate))
    .filter(
      ({ relevance }) =>
        !hasClearSource || !(relevance.isSpecial || (relevance.doubtful && relevance.direct > 0)),
    )
    .filter((candidate) => !losesToTheSource(candidate))
    .slice(0, 50)
    .filter((candidate) => !losesInItsDocument(candidate, fact, topic, neighbours));
  const best = fitting[0]?.relevance;
  return fitting.filter(
    ({ relevance }) =>
      best && relevance.share >= best.share * nearBest && relevance.doubtful === best.doubtful,
  );
}
