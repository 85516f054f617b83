import type { ColumnRole } from '#contract/suite-import';

/** How surely a header names a role. Of two columns for one role, the surer is taken. */
export const sureness = { loose: 1, plain: 2, synonym: 3, exact: 4 } as const;

export interface HeaderMeaning {
  role: ColumnRole;
  sureness: number;
}

const longestHeader = 60;
const mostWords = 5;

/** "Must cite", "must-cite" and "mustCite" name one column. */
export const columnName = (cell: string) =>
  cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const wordsOf = (cell: string): string[] =>
  cell
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/\(s\)/g, 's')
    .match(/\p{L}+|\p{N}+/gu) ?? [];

const exactNames = new Map<string, HeaderMeaning>([
  ['question', { role: 'question', sureness: sureness.exact }],
  ['query', { role: 'question', sureness: sureness.synonym }],
  ['language', { role: 'language', sureness: sureness.exact }],
  ['category', { role: 'category', sureness: sureness.exact }],
  ['mustcite', { role: 'must_cite', sureness: sureness.exact }],
  ['mustcontain', { role: 'must_contain', sureness: sureness.exact }],
  ['mustnotcontain', { role: 'must_not_contain', sureness: sureness.exact }],
  ['minconfidence', { role: 'min_confidence', sureness: sureness.exact }],
  ['referenceanswer', { role: 'reference_answer', sureness: sureness.exact }],
]);

const anyOf = (words: string) => new RegExp(`\\b(?:${words})\\b`);

const contain = 'contains?|includes?|mentions?|says?';
const wanted = 'expected|reference|required|correct|right|ideal|gold|golden';

/** The first that fits is the role, so "Question language" is a language. */
const tellingWords: [ColumnRole, RegExp][] = [
  ['must_not_contain', anyOf(`(?:not|never|cannot|t) (?:${contain})|avoids?|forbidden`)],
  ['must_contain', anyOf(`(?:must|should) (?:${contain})|^contains?$`)],
  ['must_cite', anyOf(`(?:must|should) cite|^cites?$|(?:${wanted}) (?:sources?|citations?)`)],
  ['min_confidence', anyOf('min(?:imum)? confidence|confidence min(?:imum)?')],
  ['language', anyOf('languages?|lang')],
  ['category', anyOf('category|categories')],
  ['reference_answer', anyOf('answers?|responses?|reply|ground truth')],
  ['question', anyOf('questions?|query|queries')],
];

/** "Question ID" and "Actual answer" are about a question or an answer, and hold neither. */
const aboutIt = anyOf(
  'id|no|nr|num|number|type|count|score|date|time|owner|author|status|difficulty|length|source|topic|rating|quality|notes?|comments?|actual|generated|bot|chatbot answer|detected',
);

/** A line of a plain list may hold a telling word too. */
const ofSentence = anyOf('i|my|me|we|you|a|an|about|have|is|are|can|do|how|what|where|when|why');

/** Words that change nothing in what a column holds. */
const plainWords = anyOf(
  'tests?|testing|text|user|citizen|sample|list|of|the|input|name|code|label|asked|s',
);

export function meaningOf(cell: string): HeaderMeaning | null {
  if (cell.length > longestHeader && columnName(cell).length > longestHeader) return null;
  const exact = exactNames.get(columnName(cell));
  if (exact) return exact;
  const words = wordsOf(cell);
  const header = words.join(' ');
  const [role, telling] = tellingWords.find(([, pattern]) => pattern.test(header)) ?? [];
  if (!role || !telling || words.length > mostWords) return null;
  const others = header.replace(telling, '');
  if (aboutIt.test(others) || ofSentence.test(others) || cell.trimEnd().endsWith('?')) return null;

  const rest = others.split(' ').filter((word) => word && !plainWords.test(word));
  if (role === 'reference_answer' && anyOf(`${wanted}|truth`).test(header)) {
    return { role, sureness: sureness.synonym };
  }
  // "Answer language" or "Sub category" would change how the question is asked, wrongly.
  if (role === 'language' || role === 'category') {
    return rest.every((word) => word === 'question') ? { role, sureness: sureness.plain } : null;
  }
  return { role, sureness: rest.length === 0 ? sureness.plain : sureness.loose };
}
