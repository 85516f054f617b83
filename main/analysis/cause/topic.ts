import type { Passage } from '#contract/documents';
import type { Statement } from './statements';
import { actions, kindsIn, kindTerms, specialCases, tellingTermsOf, thingsIn } from './terms';

/** What a question is about. */
export interface Topic {
  weights: ReadonlyMap<string, number>;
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
  const weightOf = (term: string) => {
    const prominence = inAnswer.has(term) ? 1 : asking.has(term) || before ? 0.8 : 0.4;
    return (isSubject(term) ? 1 : 0.45) * prominence * (isTakenUp && !inAnswer.has(term) ? 0.5 : 1);
  };
  return {
    weights: new Map(terms.map((term) => [term, weightOf(term)])),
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

export const weightIn = ({ weights }: Topic, terms: Iterable<string>) =>
  [...terms].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);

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
  const isSentence = statement.lead !== '' && !statement.lead.endsWith(': ');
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
  const isOtherAction = asked.size > 0 && done.size > 0 && done.isDisjointFrom(asked);
  const isOtherThing = topic.kinds.some(([kind, which]) => {
    const named = (text: string) => kindsIn(text).filter((pair) => pair[0] === kind);
    const others = named(statement.own).length > 0 ? named(statement.own) : named(around);
    const isNamed =
      named(statement.own).length > 0
        ? own.has(which) || tellingTermsOf(heading).has(which)
        : all.has(which);
    return !isNamed && others.length > 0 && others.every(([, other]) => !familiar.has(other));
  });
  const isSpecial = [...specialCases].some((term) => own.has(term) && !weights.has(term));
  const total = weightIn(topic, weights.keys());
  return {
    matched,
    share: isOtherAction || isOtherThing || total === 0 ? 0 : weightIn(topic, matched) / total,
    direct,
    hasOwnSubject: hasOwnSubject || isSpecial,
    doubtful: isSpecial || (hasOwnSubject && nearValue.isDisjointFrom(familiar)),
    isSpecial,
  };
}
