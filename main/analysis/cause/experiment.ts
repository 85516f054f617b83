import type { Cause, Experiment, Explanation, StepId } from '#contract/cause';
import { definePhrases, sentences, type Words } from '#contract/phrase';
import type { Question } from '#contract/question';
import type { DecodedTurn } from '#contract/turn';
import { conclusionOf } from './conclusions';
import type { Enquiry } from './enquiry';
import { allSteps, stepOf } from './follow-fact';
import { filterOf } from './label-step';

const says = definePhrases('experiment', {
  noAnswer: 'The question got no answer this time, so nothing is settled.',
  withoutFilter: 'Without the filter, the search returns {name}.',
  inEnglish:
    'Asked in English, the search returns {name}, so the question’s translation led it astray.',
  wider: 'With wider retrieval, the search returns {name}.',
  again: 'The same question now finds {name}, so the search was failing then.',
  nothingAtAll: 'Even with no filter the search returns nothing, which points to an outage.',
  stillNot: 'The search still does not return {name}, so nothing is settled.',
});

/** The one question whose answer would tell most about a suspected cause. */
export function experimentFor(
  { cause, steps }: Pick<Explanation, 'cause' | 'steps'>,
  { turn, askedInEnglish, complaint }: Enquiry,
): Experiment | null {
  if (!turn.question || !turn.envelope) return null;
  if (cause === 'mislabelled') return 'without-filter';
  if (cause !== 'outranked' && cause !== 'search-failed') return null;
  if (turn.envelope.sources.length === 0 && askedInEnglish) return 'again';
  if (steps.some(({ id, inferred }) => id === 'labels' && inferred)) return 'without-filter';
  if (!askedInEnglish && complaint.englishQuestion) return 'in-english';
  if (turn.route === 'direct') return 'wider';
  return turn.envelope.sources.length === 0 ? 'again' : null;
}

export function questionFor(
  experiment: Experiment,
  question: Question,
  { complaint }: Explanation,
): Question {
  const wider = { k: 20, fetch_k: 60, reranking_strategy: 'slice', top_n: 10 } as const;
  const changes: Record<Experiment, Partial<Question>> = {
    'without-filter': { category: null, serviceLabels: [] },
    'in-english': { text: complaint.englishQuestion, language: 'EN', history: [] },
    wider: { overrides: { ...question.overrides, ...wider } },
    again: {},
  };
  return { ...question, ...changes[experiment] };
}

interface Trial {
  experiment: Experiment;
  sessionId: string;
  original: DecodedTurn;
  rerun: DecodedTurn;
}

export function afterExperiment(
  before: Explanation,
  { experiment, sessionId, original, rerun }: Trial,
): Explanation {
  const { right, wrong, complaint } = before;
  const unsettled = (result: Words) => ({ ...before, tried: { experiment, sessionId, result } });
  if (!right || !rerun.envelope) return unsettled(sentences(says.noAnswer, rerun.problem?.message));
  const name = right.documentName;

  function settled(
    cause: Exclude<Cause, 'unknown'>,
    step: StepId,
    result: Words,
    basis: Explanation['basis'],
  ): Explanation {
    const earlier = before.steps.slice(
      0,
      before.steps.findIndex(({ id }) => id === step),
    );
    const other = wrong && wrong.documentId !== right?.documentId ? wrong.documentName : null;
    return {
      ...unsettled(result),
      ...conclusionOf(cause, {
        fact: complaint.shouldSay,
        right: { name },
        wrong: other,
        filter: filterOf(original),
      }),
      basis: before.steps[0]?.inferred ? 'suspected' : basis,
      steps: allSteps([...earlier, stepOf(step, 'failed', result, basis === 'suspected')]),
      experiment: null,
    };
  }

  const { sources } = rerun.envelope;
  if (sources.some((source) => source.id === right.documentId || source.name === name)) {
    if (experiment === 'without-filter')
      return settled('mislabelled', 'labels', says.withoutFilter({ name }), 'observed');
    if (experiment === 'again')
      return settled('search-failed', 'search', says.again({ name }), 'observed');
    return settled(
      'outranked',
      'search',
      (experiment === 'wider' ? says.wider : says.inEnglish)({ name }),
      'observed',
    );
  }
  if (sources.length === 0 && filterOf(rerun).length === 0 && before.cause !== 'mislabelled') {
    return settled('search-failed', 'search', says.nothingAtAll, 'suspected');
  }
  const next = experiment === 'again' && filterOf(original).length > 0 ? 'without-filter' : null;
  return { ...unsettled(says.stillNot({ name })), experiment: next };
}
