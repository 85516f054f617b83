import type { Cause, Step } from '#contract/cause';
import { definePhrases, firstFew, sentences } from '#contract/phrase';
import type { Problem } from '#contract/problem';
import { isAbout, type Candidate } from './candidates';
import { conclusionOf, unknownCause, type Conclusion, type Particulars } from './conclusions';
import type { Enquiry } from './enquiry';
import { allSteps, answerSteps, stepOf, type Journey, type Surroundings } from './follow-fact';
import { filterOf } from './label-step';
import type { WrongValue } from './wrong-value';

const says = definePhrases('decide', {
  searched:
    '{read, number} of {count, plural, one {# document} other {# documents}} could be searched.',
  nowhere: 'No passage about the question has it.',
  noAnswer: 'This turn has no answer to explain.',
  noBase: 'The knowledge base could not be read.',
  citedUnread: 'The answer cites {names}, which could not be read and may hold the fact.',
  readYourself:
    'Open the source yourself, or point the console at a folder with a copy that it can read.',
  noEnglish: 'There is no English wording of the question to match passages by.',
  typeEnglish: 'Type what the question is about, in English.',
});

export interface Search {
  /** From the passage that got furthest. Null where none about the question has the fact. */
  journey: Journey | null;
  /** All that have the fact, the best fit first. */
  candidates: Candidate[];
  wrong: WrongValue | null;
  baseProblem: Problem | null;
}

interface Decision extends Conclusion {
  steps: Step[];
  /** Something stood in for what could not be seen. */
  inferred: boolean;
}

const passedSearch = (journey: Journey | null) =>
  journey?.steps.some(({ id, result }) => id === 'search' && result === 'passed') ?? false;

function causeAt(
  step: Step,
  journey: Journey,
  wrong: WrongValue | null,
): Exclude<Cause, 'unknown'> {
  if (step.id === 'ingested') return 'not-ingested';
  if (step.id === 'labels') return 'mislabelled';
  if (step.id === 'search') return journey.searchBrokeDown ? 'search-failed' : 'outranked';
  // Where no sources are told, a value from the same document shows that the search reached it.
  const sameDocument = wrong?.source?.passage.documentId === journey.candidate.passage.documentId;
  return passedSearch(journey) || sameDocument ? 'model-ignored' : 'outranked';
}

export const unreadCited = ({ cited }: Surroundings) =>
  cited.filter(({ isRead, sent }) => !isRead && !sent).map(({ name }) => name);

export const unreadListed = ({ listing }: Surroundings) =>
  (listing?.documents ?? []).filter(({ reading }) => reading !== 'read').map(({ name }) => name);

/** The model had the fact, so no document needs to be blamed. */
function ofTheAnswer(
  enquiry: Enquiry,
  journey: Journey | null,
  particulars: Particulars,
): Decision {
  const last = answerSteps(enquiry);
  const earlier = journey?.steps.slice(0, -2).filter(({ result }) => result === 'passed') ?? [];
  const changed = last.some(({ result }) => result === 'failed');
  return {
    ...conclusionOf(changed ? 'translation-changed' : 'already-right', particulars),
    steps: allSteps([...earlier, ...last]),
    inferred: last.some(({ inferred }) => inferred),
  };
}

/** What is missing, if that leaves the cause open. */
function obstacle(
  { turn, topic }: Enquiry,
  { journey, baseProblem }: Search,
  around: Surroundings,
) {
  if (turn.answer === '' && turn.problem) {
    return unknownCause(sentences(says.noAnswer, turn.problem.message), turn.problem.nextStep);
  }
  if (passedSearch(journey)) return null;
  if (baseProblem)
    return unknownCause(sentences(says.noBase, baseProblem.message), baseProblem.nextStep);
  const names = firstFew(unreadCited(around));
  if (names.length > 0) return unknownCause(says.citedUnread({ names }), says.readYourself);
  return topic || journey ? null : unknownCause(says.noEnglish, says.typeEnglish);
}

function ofNoDocument({ turn }: Enquiry, around: Surroundings, particulars: Particulars): Decision {
  const { documents = [], gaps = [] } = around.listing ?? {};
  const unread = unreadListed(around).length;
  const hasScannedPages = documents.some(({ pagesWithoutText }) => pagesWithoutText.length > 0);
  const isRepeated = particulars.wrong !== null;
  const inferred = unread + gaps.length > 0 || hasScannedPages || (isRepeated && !turn.envelope);
  const searched = says.searched({ read: documents.length - unread, count: documents.length });
  return {
    ...conclusionOf(isRepeated ? 'document-wrong' : 'document-missing', particulars),
    steps: allSteps([stepOf('document', 'failed', sentences(says.nowhere, searched), inferred)]),
    inferred,
  };
}

/** The first step that fails is the cause. */
export function decide(enquiry: Enquiry, search: Search, around: Surroundings): Decision {
  const { journey, wrong } = search;
  const right = journey?.candidate.passage;
  const source = wrong?.source && isAbout(wrong.source) ? wrong.source.passage : null;
  const particulars = {
    fact: enquiry.complaint.shouldSay,
    right: right
      ? { name: right.documentName, state: around.documents.get(right.documentId)?.state }
      : null,
    wrong: source && source.documentId !== right?.documentId ? source.documentName : null,
    filter: filterOf(enquiry.turn),
  };
  if (enquiry.modelSaidIt || enquiry.citizenSawIt)
    return ofTheAnswer(enquiry, journey, particulars);
  const unknown = obstacle(enquiry, search, around);
  if (unknown) return { ...unknown, steps: journey?.steps ?? allSteps([]), inferred: true };
  const failed = journey?.steps.find(({ result }) => result === 'failed');
  if (!journey || !failed) return ofNoDocument(enquiry, around, particulars);

  const cause = causeAt(failed, journey, wrong);
  // These two are what is left when all before them went well. The others have evidence of their own.
  const restsOnAll = cause === 'outranked' || cause === 'model-ignored';
  const needed = journey.steps.filter(
    (step) => restsOnAll || step === failed || step.id === 'document',
  );
  return {
    ...conclusionOf(cause, particulars),
    steps: journey.steps,
    inferred: needed.some(({ inferred }) => inferred),
  };
}
