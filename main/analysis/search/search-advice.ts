import type { Finding } from '#contract/finding';
import { definePhrases } from '#contract/phrase';
import { promptOf } from '#contract/question';
import type { DecodedTurn } from '#contract/turn';
import { labelsAskedFor, quotedLabels } from './labels';
import { seemsForeign } from '../language/english-or-not';

const says = definePhrases('search-advice', {
  tooLong:
    'No document is missing: passages were found, but they are too long for the reranker. Ask the platform team to raise its limit, or to ingest the documents in smaller passages.',
  untranslated:
    'The search ran on the untranslated question. Ask it in English: if sources come, have the platform team check the translation service.',
  sentAsEnglish:
    'The question does not seem to be in English, but was sent as EN, so it was searched untranslated. Re-run it with its own language. If sources come, tell the citizen to switch the app to that language.',
  dropLabels:
    'The search was limited to {labels}, so first ask without labels. If sources come, the content team must give that document exactly such a label, and ingest it again. If none come, that re-run’s verdict has the next step.',
  tellApart:
    'To tell a missing document from a fault, ask a question that usually has sources. If that has none either, tell the platform team. If it has some, ask the content team whether a document on this subject is ingested.',
});

type Advice = Pick<Finding, 'owner' | 'nextStep'>;
type Searched = Pick<DecodedTurn, 'question' | 'envelope'>;

export const searchedUntranslated = ({ envelope }: Searched) =>
  envelope?.queryTranslationStatus?.startsWith('fallback') ?? false;

/** Where the turn itself shows why the search went badly, so that no document is to blame. */
export function adviceOnKnownFault(turn: Searched): Advice | null {
  const { question, envelope } = turn;
  if (envelope?.abstentionReason === 'reranker_input_too_long') {
    return { owner: 'platform', nextStep: says.tooLong };
  }
  if (searchedUntranslated(turn)) return { owner: 'platform', nextStep: says.untranslated };
  if (question?.language === 'EN' && seemsForeign(promptOf(question))) {
    return { owner: 'support', nextStep: says.sentAsEnglish };
  }
  return null;
}

/**
 * A missing document, a wrong label and a broken search all look the same from outside. The turn
 * stays with support until one more question has told them apart.
 */
export function adviceOnNoSources(turn: Searched): Advice {
  const { question, envelope } = turn;
  const labels = envelope?.filterLabels ?? (question ? labelsAskedFor(question) : []);
  const nextStep =
    labels.length > 0 ? says.dropLabels({ labels: quotedLabels(labels) }) : says.tellApart;
  return adviceOnKnownFault(turn) ?? { owner: 'support', nextStep };
}
