import { stepNames, type Step, type StepId } from '#contract/cause';
import type { IndexedDocument, IngestionLog, Listing } from '#contract/documents';
import { definePhrases, sentences, type Words } from '#contract/phrase';
import type { Candidate } from './candidates';
import type { Cited } from './citations';
import type { Enquiry } from './enquiry';
import { ingestionStep } from './ingestion-step';
import { filterOf, labelStep } from './label-step';
import { searchStep, type SearchOutage } from './search-step';
import type { Topic } from './topic';

const says = definePhrases('followFact', {
  found: '{name} has it.',
  doubtful:
    'Only its headings tie that passage to the question, or it is a special case. Check it.',
  cited: 'The answer cites it, so it passed this step.',
  unlisted: 'The knowledge base does not list it.',
  lacking: 'The English answer does not have it.',
  notSeen: 'The English answer is not known, and the translation does not have it.',
  modelHas: 'The model’s answer has it.',
  translationLacks: 'The English answer has it, and the translation does not.',
  translationHas: 'The translation has it.',
  untranslated: 'The answer was not translated.',
  translationUnseen: 'The translation that the citizen read cannot be checked for it.',
});

/** What is known around a turn, beside its recording. */
export interface Surroundings {
  listing: Listing | null;
  documents: ReadonlyMap<string, IndexedDocument>;
  cited: Cited[];
  logs: ReadonlyMap<string, IngestionLog>;
  outage: SearchOutage | null;
}

/** How far the fact got from one passage. */
export interface Journey {
  candidate: Candidate;
  steps: Step[];
  searchBrokeDown: boolean;
}

export const stepOf = (
  id: StepId,
  result: Step['result'],
  evidence: Words,
  inferred = false,
): Step => ({ id, result, evidence, inferred });

/** All six steps. Those after the first failure were not reached. */
export function allSteps(known: readonly Step[]): Step[] {
  let failed = false;
  return (Object.keys(stepNames) as StepId[]).map((id) => {
    const step = failed ? undefined : known.find((each) => each.id === id);
    failed ||= step?.result === 'failed';
    const { result = 'not-reached', evidence = null, inferred = false } = step ?? {};
    return { id, result, evidence, inferred };
  });
}

/** The last two steps, which need no document. */
export function answerSteps({
  turn,
  fact,
  modelSaidIt,
  citizenSawIt,
  translated,
}: Enquiry): Step[] {
  if (!modelSaidIt && !citizenSawIt) {
    return [
      stepOf(
        'model',
        'failed',
        modelSaidIt === null ? says.notSeen : says.lacking,
        modelSaidIt === null,
      ),
    ];
  }
  const model = stepOf('model', 'passed', says.modelHas);
  const wasTranslatedUnseen =
    turn.stored && !translated && !(turn.question?.language ?? 'EN').startsWith('EN');
  if (wasTranslatedUnseen || (!citizenSawIt && (!fact.figure || fact.figure.inWords))) {
    return [model, stepOf('translation', 'unknown', says.translationUnseen, true)];
  }
  if (!citizenSawIt) return [model, stepOf('translation', 'failed', says.translationLacks)];
  return [
    model,
    stepOf('translation', 'passed', translated ? says.translationHas : says.untranslated),
  ];
}

export function follow(
  candidate: Candidate,
  enquiry: Enquiry,
  topic: Topic,
  around: Surroundings,
): Journey {
  const { documentId, documentName: name, position } = candidate.passage;
  const { doubtful } = candidate.relevance;
  const document = around.documents.get(documentId);
  const log = around.logs.get(documentId) ?? null;
  const filter = filterOf(enquiry.turn);
  const search = searchStep(enquiry, topic, documentId, around.cited, around.outage);
  const isCited = around.cited.some((each) => each.documentId === documentId);
  const searchesFiles = around.listing?.searchesFiles ?? true;

  const standing = (id: StepId, isProven: boolean, judge: (listed: IndexedDocument) => Step) => {
    if (isProven) return stepOf(id, 'passed', says.cited);
    return document ? judge(document) : stepOf(id, 'unknown', says.unlisted, true);
  };
  const steps = allSteps([
    stepOf(
      'document',
      'passed',
      sentences(says.found({ name }), doubtful && says.doubtful),
      doubtful,
    ),
    standing('ingested', isCited, (listed) =>
      ingestionStep(listed, { askedAt: enquiry.turn.startedAt, searchesFiles, log }),
    ),
    standing('labels', search.result === 'passed' || (isCited && !log), (listed) =>
      labelStep(listed, position, filter, log),
    ),
    search,
    ...answerSteps(enquiry),
  ]);
  return { candidate, steps, searchBrokeDown: search.brokeDown };
}

const reach = ({ steps }: Journey) => steps.filter(({ result }) => result !== 'not-reached').length;

/** If any passage got through a step, that step did not keep the fact from the citizen. */
export const furthest = (journeys: readonly Journey[]) =>
  journeys.toSorted((a, b) => reach(b) - reach(a))[0] ?? null;
