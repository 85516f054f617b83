import type { Passage } from '#contract/documents';
import type { Statement } from './statements';
import { actions, kindsIn, kindTerms, specialCases, tellingTermsOf, thingsIn } from './terms';

/** What a question is about. */
export interface Topic {
  weights: ReadonlyMap<string, number>;
  /** The same without regard to the answer, which may be about something else. */
  askedWeights: ReadonlyMap<string, number>;
  kinds: [kind: string, which: string][];
  /** Words that a passage may have without being about something else. */
  familiar: ReadonlySet<string>;
}

interface Wordings {
  question: string;
  /** The citizen's earlier questions, the latest first. */
  earlier: string[];
  answer: string;
}

const isSubject = (term: string) =>
  !kindTerms.has(term) && !actions.has(term) && !specialCases.has(term);

export function topicOf({ question, earlier, answer }: Wordings): Topic {
  const inAnswer = tellingTermsOf(answer);
  const hasSubject = (text: string) => [...tellingTermsOf(text)].some(isSubject);
  // "And how much is it?" takes its subject from before.
  const before = hasSubject(question) ? '' : (earlier.find(hasSubject) ?? '');
  const wording = `${before} ${question}`;
  const asking = tellingTermsOf(question.match(/[^.!?]*\?/g)?.join(' ') ?? question);
  const terms = [...tellingTermsOf(wording)];
  // What the answer takes up is the subject. The rest of a long story weighs little.
  const isTakenUp = terms.some((term) => inAnswer.has(term) && isSubject(term));
  const ownWeightOf = (term: string) => (isSubject(term) ? 1 : 0.45);
  const askedWeightOf = (term: string) =>
    ownWeightOf(term) * (asking.has(term) || before ? 0.8 : 0.4);
  const weightOf = (term: string) =>
    inAnswer.has(term) ? ownWeightOf(term) : askedWeightOf(term) * (isTakenUp ? 0.5 : 1);
  return {
    weights: new Map(terms.map((term) => [term, weightOf(term)])),
    askedWeights: new Map(terms.map((term) => [term, askedWeightOf(term)])),
    kinds: kindsIn(wording),
    familiar: new Set([...terms, ...inAnswer]),
  };
}

export interface Relevance {
  /** The topic's terms that the statement, or what it stands under, has. */
  matched: ReadonlySet<string>;
  /** Their share of the topic, from 0 to 1; 0 where it is about another thing or action. */
  share: number;
  /** How many of them are in the statement itself. */
  direct: number;
  /** The statement has a subject of its own, which the question lacks. */
  hasOwnSubject: boolean;
  /** Its value stands beside that subject, and only the words around tie it to the question. */
  doubtful: boolean;
  /** It is a special case, such as express service, that was not asked about. */
  isSpecial: boolean;
}

export const weightIn = ({ weights }: Pick<Topic, 'weights'>, terms: Iterable<string>) =>
  [...terms].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);

const shareOf = (weights: Topic['weights'], terms: Iterable<string>) =>
  weightIn({ weights }, terms) / (weightIn({ weights }, weights.keys()) || 1);

/** With this much of the question in it, a passage may name one of its things in another way. */
const clearShare = 0.65;
const firstIssue = /\b(?:new|first|initial) (?!(?:fee|charge|rate|price|tariff|cost)s?\b)/i;

type Setting = Pick<Passage, 'context' | 'documentName'>;

export function relevanceOf(
  topic: Topic,
  statement: Statement,
  { context, documentName }: Setting,
): Relevance {
  const { weights, familiar } = topic;
  const own = tellingTermsOf(statement.own);
  const direct = [...own].filter((term) => weights.has(term)).length;
  const foreign = [...own].filter((term) => !familiar.has(term));
  // A sentence names its subject before its value; a row may name it in any cell.
  const inCell = statement.lead.split(': ').at(-1) ?? '';
  const isSentence = statement.isRow ? tellingTermsOf(inCell).size > 0 : inCell !== '';
  const subject = isSentence ? thingsIn(statement.lead) : own;
  const hasOwnSubject = foreign.some((term) => subject.has(term));
  const nearValue = isSentence ? tellingTermsOf(statement.lead) : own;
  const heading = context.at(-1) ?? documentName;
  const around = [documentName, ...context, hasOwnSubject ? '' : statement.earlier].join('. ');
  const all = tellingTermsOf(around).union(own);
  const matched = new Set([...weights.keys()].filter((term) => all.has(term)));

  const asked = actions.intersection(weights);
  const ownActions = actions.intersection(own);
  const done = ownActions.size > 0 ? ownActions : actions.intersection(tellingTermsOf(heading));
  const isFirstIssue = firstIssue.test(statement.own) && all.isDisjointFrom(asked);
  const isOtherAction =
    asked.size > 0 && (done.size > 0 ? done.isDisjointFrom(asked) : isFirstIssue);
  const share = Math.max(shareOf(weights, matched), shareOf(topic.askedWeights, matched));
  const isOtherThing = topic.kinds.some(([kind, which]) => {
    if (share >= clearShare && !kindTerms.has(kind)) return false;
    const named = (text: string) => kindsIn(text).filter((pair) => pair[0] === kind);
    const others = named(statement.own).length > 0 ? named(statement.own) : named(around);
    const isNamed =
      named(statement.own).length > 0
        ? own.has(which) || tellingTermsOf(heading).has(which)
        : all.has(which);
    if (!kindTerms.has(kind) && hasOwnSubject && all.has(kind) && !all.has(which)) return true;
    return !isNamed && others.length > 0 && others.every(([, other]) => !familiar.has(other));
  });
  const isSpecial = [...specialCases].some((term) => own.has(term) && !weights.has(term));
  return {
    matched,
    share: isOtherAction || isOtherThing ? 0 : share,
    direct,
    hasOwnSubject: hasOwnSubject || isSpecial,
    doubtful: isSpecial || (hasOwnSubject && nearValue.isDisjointFrom(familiar)),
    isSpecial,
  };
}
