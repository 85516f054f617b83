import type { Step } from '#contract/cause';
import type { IndexedDocument, IngestionLog } from '#contract/documents';
import { definePhrases, firstFew, type Words } from '#contract/phrase';
import { categoriesOf } from '#contract/question';
import type { DecodedTurn } from '#contract/turn';

const says = definePhrases('labelStep', {
  noFilter: 'The question had no filter.',
  folder: 'A folder does not say how its documents are labelled.',
  everyPassage: 'By its ingestion log, every passage of it has a label of the filter: {filter}.',
  noPassage: 'The filter was {filter}. By its ingestion log, no passage of it has such a label.',
  notNearby:
    'The filter was {filter}. By its ingestion log, the passages in that part of it have no such label.',
  somePassages:
    'The filter was {filter}. By its ingestion log, only some of its passages have such a label.',
  fileFits:
    'The file has a label of the filter: {filter}. The labels of its passages were not seen.',
  fileDiffers:
    'The filter was {filter}, but the file is labelled {labels}. Labels must match exactly, and a service does not count as its category.',
  unlabelled: 'The filter was {filter}, and the file has no labels.',
});

/** The server's own word counts. Releases that give none filter by the category and the services together. */
export function filterOf({ envelope, question }: DecodedTurn): string[] {
  const sent = [question ? categoriesOf(question) : [], question?.serviceLabels ?? []];
  return envelope?.filterLabels ?? sent.flat();
}

export function labelStep(
  document: IndexedDocument,
  position: number,
  filter: string[],
  log: IngestionLog | null,
): Step {
  const step = (result: Step['result'], evidence: Words, inferred = true): Step => ({
    id: 'labels',
    result,
    evidence,
    inferred,
  });
  if (filter.length === 0) return step('passed', says.noFilter, false);
  if (document.status === null) return step('unknown', says.folder);
  const fits = ({ labels }: { labels: string[] }) => labels.some((label) => filter.includes(label));
  const values = { filter: firstFew(filter) };
  const chunks = (log?.chunkLabels ?? []).toSorted((a, b) => a.chunk - b.chunk);
  if (chunks.length === 0) {
    if (fits(document)) return step('passed', says.fileFits(values));
    const labels = firstFew(document.labels);
    return step(
      'failed',
      labels.length > 0 ? says.fileDiffers({ ...values, labels }) : says.unlabelled(values),
    );
  }
  if (chunks.every(fits)) return step('passed', says.everyPassage(values), false);
  if (!chunks.some(fits)) return step('failed', says.noPassage(values), false);
  // The server cuts a file otherwise than the console does, so the place is only an estimate.
  const at = ((position + 0.5) / Math.max(1, document.passages)) * chunks.length;
  const reach = chunks.length / 10;
  return chunks.slice(Math.max(0, Math.floor(at - reach)), Math.floor(at + reach) + 1).some(fits)
    ? step('passed', says.somePassages(values))
    : step('failed', says.notNearby(values));
}
