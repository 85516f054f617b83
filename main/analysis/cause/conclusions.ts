import type { Cause, Explanation } from '#contract/cause';
import { isRetrievable, type IndexedDocument } from '#contract/documents';
import type { Owner } from '#contract/finding';
import { definePhrases, firstFew, sentences, type Words } from '#contract/phrase';

const says = definePhrases('conclusion', {
  documentWrong: 'The answer repeats {wrong}, and no document says “{fact}”.',
  correct: 'Correct {wrong}, and ingest it again.',
  missing: 'No document says “{fact}” on this subject.',
  add: 'Add a document that says it, and ingest that.',
  failedIngest: '“{fact}” is in {right}, a document that failed to ingest.',
  retracted: '“{fact}” is in {right}, a document that was retracted.',
  notIngested:
    '“{fact}” is in {right}, a document that the search could not use when the question was asked.',
  ingest: 'Ingest {right}.',
  ingestedSince: '{right} has been ingested since. Re-run the question to see that it is fixed.',
  retract: 'Retract or correct {wrong}.',
  mislabelled:
    '“{fact}” is in {right}, but the question’s filter kept that passage out of the search.',
  relabel:
    'Give {right} the label {filter}. Then retract it and ingest it again, since editing labels does not change its passages.',
  outranked: '“{fact}” is in {right}, but the search did not return that passage.',
  reword: 'Word that passage of {right} as citizens ask about it.',
  searchFailed: 'The search failed, so the model never saw “{fact}” in {right}.',
  repair: 'Have the platform team look at the retriever and the reranker at that time.',
  ignored: 'The search returned {right}, which says “{fact}”, but the model did not use it.',
  tune: 'Send this turn to the platform team, who keep the model and its prompt.',
  translation: 'The English answer says “{fact}”, and the translation changed it.',
  translator: 'Send this turn to the platform team, who keep the translator.',
  right: 'The answer already says “{fact}”.',
  askCitizen:
    'Check that this is the answer that the citizen meant, and in the language that they read.',
});

const owners: Record<Cause, Owner> = {
  'document-wrong': 'content',
  'document-missing': 'content',
  'not-ingested': 'content',
  mislabelled: 'content',
  outranked: 'content',
  'search-failed': 'platform',
  'model-ignored': 'platform',
  'translation-changed': 'platform',
  'already-right': 'support',
  unknown: 'support',
};

export interface Particulars {
  fact: string;
  right: (Pick<IndexedDocument, 'name'> & Partial<Pick<IndexedDocument, 'state'>>) | null;
  /** The name of another document, from which the wrong value came. */
  wrong: string | null;
  filter: string[];
}

export type Conclusion = Pick<Explanation, 'cause' | 'owner' | 'message' | 'nextStep'>;

export const unknownCause = (message: Words, nextStep: Words): Conclusion => ({
  cause: 'unknown',
  owner: owners.unknown,
  message,
  nextStep,
});

export function conclusionOf(
  cause: Exclude<Cause, 'unknown'>,
  { fact, right, wrong, filter }: Particulars,
): Conclusion {
  const [name, state = 'unknown'] = [right?.name ?? '', right?.state];
  const found = { fact, right: name };
  const orRetract = (first: Words) => sentences(first, wrong !== null && says.retract({ wrong }));
  const notIngested =
    state === 'failed'
      ? says.failedIngest
      : state === 'retracted'
        ? says.retracted
        : says.notIngested;
  const sentencesOf: Record<typeof cause, [Words, Words]> = {
    'document-wrong': [
      says.documentWrong({ fact, wrong: wrong ?? '' }),
      says.correct({ wrong: wrong ?? '' }),
    ],
    'document-missing': [says.missing({ fact }), says.add],
    'not-ingested': [
      notIngested(found),
      orRetract((isRetrievable(state) ? says.ingestedSince : says.ingest)({ right: name })),
    ],
    mislabelled: [
      says.mislabelled(found),
      orRetract(says.relabel({ right: name, filter: firstFew(filter.slice(0, 1)) })),
    ],
    outranked: [
      says.outranked(found),
      wrong === null ? says.reword({ right: name }) : says.retract({ wrong }),
    ],
    'search-failed': [says.searchFailed(found), says.repair],
    'model-ignored': [says.ignored(found), orRetract(says.tune)],
    'translation-changed': [says.translation({ fact }), says.translator],
    'already-right': [says.right({ fact }), says.askCitizen],
  };
  const [message, nextStep] = sentencesOf[cause];
  return { cause, owner: owners[cause], message, nextStep };
}
