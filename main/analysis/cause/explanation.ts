import type { Explanation, QuotedPassage } from '#contract/cause';
import type { Candidate } from './candidates';
import { decide, unreadCited, unreadListed, type Search } from './decide';
import { spanInAnswer, type Enquiry } from './enquiry';
import { experimentFor } from './experiment';
import { figuresLike, mentionsOf, readFact } from './fact';
import type { Surroundings } from './follow-fact';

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

/** What only the translation says, and so put in the fact's place. */
function valueOfTranslation({ fact, turn, possibleWrong, complaint }: Enquiry) {
  if (complaint.wrongText) return readFact(complaint.wrongText);
  const figure = figuresLike(fact, turn.answer).find(
    ({ text }) => !possibleWrong.some((each) => mentionsOf(each, text).length > 0),
  );
  return figure ? { ...fact, text: figure.text, figure } : null;
}

/** The cause, with the passages and the values that a person needs to check it. */
export function explanationOf(
  enquiry: Enquiry,
  search: Search,
  around: Surroundings,
  foundAt: number,
): Explanation {
  const { complaint, topic } = enquiry;
  const { journey } = search;
  const hadIt = enquiry.modelSaidIt === true || enquiry.citizenSawIt;
  const wrong = hadIt ? null : search.wrong;
  const unread = [...new Set([...unreadCited(around), ...unreadListed(around)])];
  const { inferred, ...conclusion } = decide(enquiry, search, around);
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
