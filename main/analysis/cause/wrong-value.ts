import type { Passage } from '#contract/documents';
import type { Span } from '#contract/finding';
import type { Figure } from '../figures/figure';
import { candidatesFor, isAbout, type Candidate } from './candidates';
import { figuresLike, readFact, type Fact } from './fact';
import { measureOf } from './measures';
import { sentencesOf, statementAround } from './statements';
import { tellingTermsOf } from './terms';
import { relevanceOf, type Topic } from './topic';

/** What the answer said in the fact's place, and the passage that says the same. */
export interface WrongValue {
  fact: Fact;
  source: Candidate | null;
}

const nowhere = { context: [], documentName: '' };
const mostGuesses = 8;

/** Where nothing says what a number is, its size does: 350 replaces a fee of 650, not an age of 18. */
function isOtherSize({ figure, measure }: Fact, other: Figure): boolean {
  const ratio = Number(figure?.values[0]) / Number(other.values[0]);
  return measure === null && Math.abs(Math.log10(ratio)) > 1;
}

/** The answer's values that could stand where the fact belongs, the likeliest first. */
function guesses(right: Fact, topic: Topic, answer: string, asksWhich: boolean): Fact[] {
  const fit = (span: Span, rivals = figuresLike(right, '')) => {
    const { share, direct, doubtful } = relevanceOf(
      topic,
      statementAround(answer, span, rivals),
      nowhere,
    );
    return share + direct / 100 - (doubtful ? 0.3 : 0);
  };
  if (right.figure) {
    const figures = figuresLike(right, answer, 'en').slice(0, 50);
    return figures
      .map((figure) => {
        const rivals = figures.filter((each) => each !== figure);
        const measure = measureOf(
          figure,
          statementAround(answer, figure, rivals).lead,
          answer.slice(figure.end),
        );
        const isAlike = measure !== null && measure === right.measure;
        const score = fit(figure, rivals) + Number(isAlike) - Number(isOtherSize(right, figure));
        return { score, fact: { text: figure.text, figure, measure: measure ?? right.measure } };
      })
      .sort((a, b) => b.score - a.score)
      .map(({ fact }) => fact);
  }
  // An answer that only leaves the phrase out says nothing in its place.
  const own = tellingTermsOf(right.text).difference(topic.weights);
  return sentencesOf(answer)
    .slice(0, 50)
    .map((span) => ({ score: fit(span), text: answer.slice(span.start, span.end) }))
    .filter(
      ({ text, score }) => (asksWhich && score > 0) || !tellingTermsOf(text).isDisjointFrom(own),
    )
    .sort((a, b) => b.score - a.score)
    .map(({ text }) => ({ text, figure: null, measure: null }));
}

interface Said {
  question: string;
  /** In English, if there is an English text. */
  answer: string;
  /** The words that the person selected, or none. */
  selected: string;
}

/** The values whose passages are worth looking up. */
export function possibleWrongValues(
  right: Fact,
  topic: Topic,
  { question, answer, selected }: Said,
): Fact[] {
  if (selected) {
    const inSelection = right.figure ? guesses(right, topic, selected, false) : [];
    return inSelection.length > 0 ? inSelection.slice(0, mostGuesses) : [readFact(selected)];
  }
  const asksWhich = /\b(?:where|who|when|which)\b/i.test(question);
  return guesses(right, topic, answer, asksWhich).slice(0, mostGuesses);
}

/** The first that a passage about the question gives; or else the first of all. */
export function chooseWrongValue(
  possible: readonly Fact[],
  topic: Topic,
  passages: readonly Passage[],
): WrongValue | null {
  const traced = possible.map((fact) => ({
    fact,
    source: candidatesFor(fact, topic, passages)[0] ?? null,
  }));
  const [first = null] = traced;
  const isLikeFirst = ({ fact }: WrongValue) => fact.measure === first?.fact.measure;
  return traced.find((each) => each.source && isAbout(each.source) && isLikeFirst(each)) ?? first;
}
