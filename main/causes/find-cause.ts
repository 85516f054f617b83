import type { Complaint, Explanation, StepId } from '#contract/cause';
import type { IngestionLog, Listing, Passage } from '#contract/documents';
import { problemOf, type Problem } from '#contract/problem';
import type { DecodedTurn } from '#contract/turn';
import { aboutTheQuestion, candidatesFor, type Candidate } from '../analysis/cause/candidates';
import { citationsOf } from '../analysis/cause/citations';
import type { Search } from '../analysis/cause/decide';
import { enquiryOf, type Enquiry } from '../analysis/cause/enquiry';
import { explanationOf } from '../analysis/cause/explanation';
import type { Fact } from '../analysis/cause/fact';
import { follow, furthest, type Journey, type Surroundings } from '../analysis/cause/follow-fact';
import type { SearchOutage } from '../analysis/cause/search-step';
import { searchWordsOf } from '../analysis/cause/terms';
import { topicOf } from '../analysis/cause/topic';
import { chooseWrongValue } from '../analysis/cause/wrong-value';
import type { KnowledgeBase } from '../documents/knowledge-base';

export interface Investigation {
  turn: DecodedTurn;
  complaint: Complaint;
  /** The answer as the model wrote it, if that is known. */
  englishAnswer: string | null;
  base: KnowledgeBase;
  /** Brings the index up to date, showing progress as the front end does. */
  updateIndex: () => Promise<Listing>;
  searchOutage: () => Promise<SearchOutage | null>;
  signal: AbortSignal;
}

/** Each costs a call to the deployment. */
const mostLogs = 4;

const stepsInLogs = new Set<StepId | undefined>(['ingested', 'labels', 'search']);

const failedStepOf = (journey: Journey | null) =>
  journey?.steps.find(({ result }) => result === 'failed')?.id;

async function passagesWith(
  fact: Fact,
  base: KnowledgeBase,
  options: { about: string; documentIds?: string[] },
): Promise<Passage[]> {
  if (options.documentIds?.length === 0) return [];
  if (fact.figure) return base.withFigure(fact.figure, options);
  const found = await Promise.all([
    base.withPhrase(fact.text, options),
    base.rank(searchWordsOf(fact.text) || fact.text, options),
  ]);
  return distinct(found.flat());
}

const distinct = (passages: Passage[]) => [
  ...new Map(
    passages.map((passage) => [`${passage.position} ${passage.documentId}`, passage]),
  ).values(),
];

const documentIdsOf = (candidates: readonly Candidate[]) => [
  ...new Set(candidates.map(({ passage }) => passage.documentId)),
];

async function searchFor(enquiry: Enquiry, base: KnowledgeBase | null, { cited }: Surroundings) {
  const { fact, searchWords: about, complaint, possibleWrong, turn } = enquiry;
  const topic = enquiry.topic ?? topicOf({ question: '', earlier: [], answer: '' });
  const citedIds = cited.map(({ documentId }) => documentId);
  const sent = cited.flatMap((each) => each.sent ?? []);
  const lookUp = async (value: Fact, documentIds?: string[]) =>
    base ? passagesWith(value, base, { about, documentIds }) : [];

  // Where no sources are told, any document may have been one.
  const sourceIds = turn.envelope ? citedIds : undefined;
  const withWrong = await Promise.all(possibleWrong.map((value) => lookUp(value, sourceIds)));
  const wrong = chooseWrongValue(possibleWrong, topic, [...distinct(withWrong.flat()), ...sent]);

  const withRight = distinct([...(await lookUp(fact, citedIds)), ...(await lookUp(fact))]);
  const candidates = candidatesFor(fact, topic, [...withRight, ...sent]);
  const picked = candidates.find(
    ({ passage }) =>
      passage.documentId === complaint.passage?.documentId &&
      passage.position === complaint.passage.position,
  );
  if (picked) {
    picked.relevance = { ...picked.relevance, doubtful: false };
    return { topic, wrong, candidates, fitting: [picked] };
  }
  const documentIds = documentIdsOf(candidates.slice(0, 50));
  const neighbours =
    base && about && documentIds.length > 0 ? await base.rank(about, { documentIds }) : [];
  const fitting = aboutTheQuestion(candidates, fact, topic, {
    source: wrong?.source ?? null,
    neighbours: [...neighbours, ...sent],
    citedIds,
  });
  return { topic, wrong, candidates, fitting };
}

/** A plain user may not read logs. The file's own record then stands in. */
async function logsOf(ids: string[], base: KnowledgeBase, signal: AbortSignal) {
  const logs = new Map<string, IngestionLog>();
  for (const id of ids.slice(0, mostLogs)) {
    const log = await base.ingestionLog(id, signal).catch(() => null);
    if (log) logs.set(id, log);
  }
  return logs;
}

/** Follows what the answer should have said from the knowledge base to the citizen. Only a stop makes it throw. */
export async function findCause({
  turn,
  complaint,
  englishAnswer,
  base,
  signal,
  ...parts
}: Investigation): Promise<Explanation> {
  const enquiry = enquiryOf(turn, complaint, englishAnswer);
  let listing: Listing | null = null;
  let baseProblem: Problem | null = null;
  try {
    listing = await parts.updateIndex();
  } catch (error) {
    signal.throwIfAborted();
    baseProblem = problemOf(error);
  }
  const sources = turn.envelope?.sources ?? [];
  const citedDocuments = listing ? await base.readCited(sources, signal) : [];
  const listed = [
    ...(listing?.documents ?? []),
    ...citedDocuments.flatMap(({ document }) => document ?? []),
  ];
  const around: Surroundings = {
    listing,
    documents: new Map(listed.map((document) => [document.id, document])),
    cited: citationsOf(sources, citedDocuments),
    logs: new Map(),
    outage: null,
  };

  const { topic, fitting, ...found } = await searchFor(enquiry, listing && base, around);
  const travel = () =>
    furthest(fitting.map((candidate) => follow(candidate, enquiry, topic, around)));
  // Logs cost calls, so they are read only for a step that they bear on.
  let journey = travel();
  if (listing && journey && stepsInLogs.has(failedStepOf(journey))) {
    around.logs = await logsOf(documentIdsOf([journey.candidate, ...fitting]), base, signal);
    journey = travel();
    if (failedStepOf(journey) === 'search') around.outage = await parts.searchOutage();
    if (around.outage) journey = travel();
  }
  signal.throwIfAborted();
  const search: Search = { ...found, journey, baseProblem };
  return explanationOf(enquiry, search, around, Date.now());
}
