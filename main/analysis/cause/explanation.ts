import type { Cause, Explanation, QuotedPassage, Step } from '#contract/cause';
import { definePhrases, firstFew, sentences } from '#contract/phrase';
import type { Problem } from '#contract/problem';
import { isAbout, type Candidate } from './candidates';
import { conclusionOf, unknownCause } from './conclusions';
import { spanInAnswer, type Enquiry } from './enquiry';
import { experimentFor } from './experiment';
import { figuresLike, mentionsOf, readFact } from './fact';
import { allSteps, answerSteps, stepOf, type Journey, type Surroundings } from './follow-fact';
import { filterOf } from './label-step';
import type { WrongValue } from './wrong-value';

const says = definePhrases('explanation', {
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

const mostOthers = 8;
const longestQuote = 1500;

function quoted(
  { passage, mention }: Candidate,
  { documents, cited }: Surroundings,
): QuotedPassage {
  const from =
    passage.text.length > longestQuote ? Math.max(0, mention.start - longestQuote / 2) : 0;
  const text = passage.text.slice(from, from + longestQuote);
  const { kind, place, context, documentId, documentName, restricted, position } = passage;
  const listed = documents.get(documentId);
  const citation = cited.find((each) => each.documentId === documentId);
  return {
    ...{ kind, text, place, context, documentId, documentName, restricted, position },
    marks: [{ start: mention.start - from, end: Math.min(mention.end - from, text.length) }],
    document: listed
      ? {
          state: listed.state,
          status: listed.status,
          labels: listed.labels,
          uploadedAt: listed.uploadedAt,
          ingestedAt: listed.ingestedAt,
          version: listed.version,
        }
      : null,
    cited: citation ? { score: citation.score } : null,
  };
}

function causeAt(
  step: Step,
  { searchBrokeDown, steps, candidate }: Journey,
  wrong: WrongValue | null,
): Exclude<Cause, 'unknown'> {
  if (step.id === 'ingested') return 'not-ingested';
  if (step.id === 'labels') return 'mislabelled';
  if (step.id === 'search') return searchBrokeDown ? 'search-failed' : 'outranked';
  // Where no sources are told, a value from the same document shows that the search reached it.
  const wasReturned = steps.some(({ id, result }) => id === 'search' && result === 'passed');
  return wasReturned || wrong?.source?.passage.documentId === candidate.passage.documentId
    ? 'model-ignored'
    : 'outranked';
}

/** What only the translation says, and so put in the fact's place. */
function valueOfTranslation({ fact, turn, possibleWrong, complaint }: Enquiry) {
  if (complaint.wrongText) return readFact(complaint.wrongText);
  const figure = figuresLike(fact, turn.answer).find(
    ({ text }) => !possibleWrong.some((each) => mentionsOf(each, text).length > 0),
  );
  return figure ? { ...fact, text: figure.text, figure } : null;
}

/** The first step that fails is the cause. */
export function explanationOf(
  enquiry: Enquiry,
  search: Search,
  around: Surroundings,
  foundAt: number,
): Explanation {
  const { turn, fact, complaint, topic } = enquiry;
  const { journey, baseProblem } = search;
  const hadIt = enquiry.modelSaidIt === true || enquiry.citizenSawIt;
  const wrong = hadIt ? null : search.wrong;
  const documents = around.listing?.documents ?? [];
  const unreadCited = around.cited
    .filter(({ isRead, sent }) => !isRead && !sent)
    .map(({ name }) => name);
  const unreadListed = documents
    .filter(({ reading }) => reading !== 'read')
    .map(({ name }) => name);
  const unread = [...new Set([...unreadCited, ...unreadListed])];
  const searched =
    around.listing &&
    says.searched({ read: documents.length - unreadListed.length, count: documents.length });
  const source = wrong?.source && isAbout(wrong.source) ? wrong.source.passage : null;
  const right = journey?.candidate.passage;
  const particulars = {
    fact: complaint.shouldSay,
    right: right
      ? { name: right.documentName, state: around.documents.get(right.documentId)?.state }
      : null,
    wrong: source && source.documentId !== right?.documentId ? source.documentName : null,
    filter: filterOf(turn),
  };

  function conclude() {
    if (hadIt) {
      const earlier =
        journey?.steps.filter(
          ({ id, result }) => result === 'passed' && id !== 'model' && id !== 'translation',
        ) ?? [];
      const last = answerSteps(enquiry);
      const changed = last.some(({ result }) => result === 'failed');
      const conclusion = conclusionOf(
        changed ? 'translation-changed' : 'already-right',
        particulars,
      );
      return {
        ...conclusion,
        steps: allSteps([...earlier, ...last]),
        inferred: last.some(({ inferred }) => inferred),
      };
    }
    const failed = journey?.steps.find(({ result }) => result === 'failed');
    const undecided = { steps: journey?.steps ?? allSteps([]), inferred: true };
    const wasReturned = journey?.steps.some(
      ({ id, result }) => id === 'search' && result === 'passed',
    );
    if (turn.answer === '' && turn.problem) {
      return {
        ...unknownCause(sentences(says.noAnswer, turn.problem.message), turn.problem.nextStep),
        ...undecided,
      };
    }
    if (!wasReturned && baseProblem) {
      return {
        ...unknownCause(sentences(says.noBase, baseProblem.message), baseProblem.nextStep),
        ...undecided,
      };
    }
    if (!wasReturned && unreadCited.length > 0) {
      return {
        ...unknownCause(says.citedUnread({ names: firstFew(unreadCited) }), says.readYourself),
        ...undecided,
      };
    }
    if (journey && failed) {
      // A later step that is proven proves the way to it, and a step that fails needs only its own evidence.
      const needed =
        failed.id === 'search' && !journey.searchBrokeDown
          ? journey.steps
          : failed.id === 'model'
            ? journey.steps
            : [journey.steps[0], failed];
      const inferred = needed.some((step) => step?.inferred);
      return {
        ...conclusionOf(causeAt(failed, journey, wrong), particulars),
        steps: journey.steps,
        inferred,
      };
    }
    if (!topic) return { ...unknownCause(says.noEnglish, says.typeEnglish), ...undecided };
    const mayBeElsewhere =
      unread.length > 0 ||
      Boolean(around.listing?.gaps.length) ||
      documents.some(({ pagesWithoutText }) => pagesWithoutText.length > 0);
    const inferred = mayBeElsewhere || (source !== null && !turn.envelope);
    const steps = allSteps([
      stepOf('document', 'failed', sentences(says.nowhere, searched), inferred),
    ]);
    return {
      ...conclusionOf(source ? 'document-wrong' : 'document-missing', particulars),
      steps,
      inferred,
    };
  }

  const { inferred, ...conclusion } = conclude();
  const value =
    conclusion.cause === 'translation-changed' ? valueOfTranslation(enquiry) : wrong?.fact;
  const basis = inferred ? 'suspected' : 'observed';
  return {
    format: 1,
    foundAt,
    complaint,
    ...conclusion,
    basis,
    wrongValue: value ? { text: value.text, span: spanInAnswer(enquiry, value) } : null,
    right: journey && quoted(journey.candidate, around),
    wrong: wrong?.source ? quoted(wrong.source, around) : null,
    others: search.candidates
      .filter((each) => each !== journey?.candidate)
      .slice(0, mostOthers)
      .map((each) => quoted(each, around)),
    unread,
    needsEnglish: !hadIt && !topic,
    experiment: inferred ? experimentFor(conclusion, enquiry) : null,
    tried: null,
  };
}
