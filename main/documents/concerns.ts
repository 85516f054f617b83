import type { Category } from '#contract/deployment';
import { isRetrievable, type Concern, type IndexedDocument } from '#contract/documents';
import { quantity } from '#contract/format';
import { definePhrases, firstFew } from '#contract/phrase';

const says = definePhrases('concern', {
  failed: 'Its ingestion failed, so no answer can use it.',
  stuck: 'It was uploaded {age} ago and is still being ingested, so it may be stuck.',
  neverIngested: 'It has not been ingested, so no answer can use it.',
  incomplete: 'It was ingested with warnings, so parts of it may be missing.',
  noLabels:
    'It has no labels, so whether a category finds it depends on the labels of its passages.',
  noLabelFits:
    'None of its labels is a category or a service, so a question that has one may miss it.',
  labelMisspelt: 'The label “{label}” is not “{meant}”, and labels must match exactly.',
  edition: 'It looks like another edition of {others}. Answers may use either.',
  otherEdition: 'It looks like another edition of {others}.',
});

const stuckAfterMs = 3_600_000;

const months =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';
const editionMark = new RegExp(
  String.raw`\b(?:(?:fy ?)?(?:19|20)\d\d(?: ?\d\d){0,2}|(?:v|ver|version|rev|revision|edition) ?\d+(?: \d+)*|${months}|final|draft|new|old|latest|current|revised|updated|amended|copy(?: of)?)\b`,
  'g',
);

/** A name without what tells editions apart: "Fees 2026.xlsx" and "fees_v2 (1).pdf" are "fees". */
const workOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/\.[a-z]{2,4}$|\(\d\)/g, '')
    .replace(/[^\p{L}\p{N}]+|(?<=\p{L}{3})(?=\d{4})/gu, ' ')
    .replace(editionMark, '')
    .replace(/ +/g, ' ')
    .trim();

function ingestionConcern({ state, uploadedAt }: IndexedDocument, now: number): Concern | null {
  if (state === 'failed') return { code: 'failed', message: says.failed };
  if (state === 'pending') return { code: 'never-ingested', message: says.neverIngested };
  if (state === 'incomplete') return { code: 'incomplete', message: says.incomplete };
  const age = now - (uploadedAt ?? now);
  if (state !== 'ingesting' || age < stuckAfterMs) return null;
  return { code: 'stuck', message: says.stuck({ age: quantity('timeSpan', age) }) };
}

const loosely = (label: string) => label.trim().toLowerCase();

function labelConcern(
  { labels, kind }: IndexedDocument,
  known: Map<string, string>,
): Concern | null {
  if (known.size === 0 || kind === 'concept') return null;
  if (labels.length === 0) return { code: 'labels', message: says.noLabels };
  if (labels.some((label) => known.get(loosely(label)) === label)) return null;
  for (const label of labels) {
    const meant = known.get(loosely(label));
    if (meant) return { code: 'labels', message: says.labelMisspelt({ label, meant }) };
  }
  return { code: 'labels', message: says.noLabelFits };
}

function editionConcern(document: IndexedDocument, editions: IndexedDocument[]): Concern | null {
  if (editions.length < 2) return null;
  const others = editions.filter((other) => other !== document);
  const areInAnswers = (edition: IndexedDocument) =>
    isRetrievable(edition.state) || edition.state === 'unknown';
  const say = editions.filter(areInAnswers).length > 1 ? says.edition : says.otherEdition;
  return { code: 'edition', message: say({ others: firstFew(others.map(({ name }) => name)) }) };
}

/** What needs a person's attention, by document. With no categories, labels are not judged. */
export function concernsOf(documents: IndexedDocument[], categories: Category[], now = Date.now()) {
  const labels = categories.flatMap(({ name, services }) => [name, ...services]);
  const known = new Map(labels.map((label) => [loosely(label), label]));
  const current = documents.filter(({ state }) => state !== 'retracted');
  const works = Map.groupBy(current, ({ name, kind }) => (kind === 'file' ? workOf(name) : ''));
  const concerns = new Map<string, Concern[]>();
  for (const [work, editions] of works) {
    // Dozens of one name are a series, such as a monthly gazette.
    const rivals = work === '' || editions.length > 12 ? [] : editions;
    for (const document of editions) {
      const { unread } = document;
      const found = [
        ingestionConcern(document, now),
        labelConcern(document, known),
        unread?.code === 'no-text' ? ({ code: 'scan', message: unread.reason } as const) : null,
        editionConcern(document, rivals),
      ].filter((concern) => concern !== null);
      if (found.length > 0) concerns.set(document.id, found);
    }
  }
  return concerns;
}
