import type { Comparison } from '#contract/comparison';
import { definePhrases, sentences, type Words } from '#contract/phrase';
import type { Turn } from '#contract/turn';
import { comparedCharacters } from './changed-figures';
import {
  onEnvelope,
  onFindings,
  onLanguage,
  onOrder,
  onOutcome,
  onScore,
  onSourcesAndFigures,
  type Differences,
} from './remarks';

type Summary = Pick<Comparison, 'tone' | 'headline' | 'detail'>;

const says = definePhrases('comparison-summary', {
  arriving: 'An answer is still arriving.',
  same: 'The answers are the same.',
  sameSources: 'So are their sources.',
  onlyWording: 'Only the wording changed.',
  sameSourcesAndFigures: 'The sources and figures are the same.',
  sameFigures: 'No figure differs.',
  wording: 'The wording changed.',
  figuresCut: 'Figures were compared only in the first {count, number} characters.',
  requestsUnknown: 'Whether the requests were alike is unknown.',
  sameRequests: 'The requests are the same.',
  requestsDiffer: 'The requests differ in {fields}.',
  bySentence: 'The answers are too long to compare by word, so whole sentences are marked.',
  asBlock:
    'The answers are too long to compare in detail, so all that lies between their first and last difference is marked.',
});

const grainNotes = { word: null, sentence: says.bySentence, block: says.asBlock };

function requestNote({ requests }: Differences): Words {
  if (!requests) return says.requestsUnknown;
  if (requests.length === 0) return says.sameRequests;
  return says.requestsDiffer({ fields: requests.map(({ field }) => field) });
}

/** For answers between which nothing of weight was found. */
function onWording({ wording, sources }: Differences, figuresCut: boolean) {
  const cited = Boolean(sources?.length);
  if (wording.removed.length + wording.added.length === 0) {
    return { tone: 'good', headline: says.same, sentence: cited && says.sameSources } as const;
  }
  if (figuresCut) return { tone: 'neutral', headline: says.wording, sentence: null } as const;
  const sentence = cited ? says.sameSourcesAndFigures : says.sameFigures;
  return { tone: 'neutral', headline: says.onlyWording, sentence } as const;
}

export function summarise(differences: Differences, a: Turn, b: Turn): Summary {
  const requests = requestNote(differences);
  if (!a.outcome || !b.outcome)
    return { tone: 'neutral', headline: says.arriving, detail: requests };

  const { sources, figures, wording } = differences;
  const figuresCut =
    a.answer !== b.answer && Math.max(a.answer.length, b.answer.length) > comparedCharacters;
  const outcome = onOutcome(a.outcome, b.outcome);
  // An unfinished answer lacks figures and an envelope for that reason alone.
  const weighty = outcome
    ? [outcome, onSourcesAndFigures(sources, [])]
    : [onSourcesAndFigures(sources, figures), onFindings(differences, a, b), onEnvelope(a, b)];
  const found = weighty.some(Boolean) ? weighty : [onOrder(differences), onScore(differences)];
  const [first = onWording(differences, figuresCut), ...others] = [
    ...found,
    onLanguage(differences, a, b),
  ].filter((remark) => remark !== null);

  const notes = sentences(
    requests,
    grainNotes[wording.grain],
    figuresCut && says.figuresCut({ count: comparedCharacters }),
  );
  return {
    tone: others.some(({ tone }) => tone === 'fault') ? 'fault' : first.tone,
    headline: first.headline,
    detail: first.sentence
      ? sentences(first.sentence, ...others.map(({ sentence }) => sentence), notes)
      : notes,
  };
}
