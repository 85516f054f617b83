import type { Passage, PassageContent, PassageHit } from '#contract/documents';
import type { Figure } from '../../analysis/figures/figure';
import type { Database } from '../../storage/database';
import { figuresIn } from './entries';
import {
  figureQuery,
  marksIn,
  phraseQuery,
  standsFor,
  termsOf,
  wordsOf,
  type Terms,
} from './search-terms';
import { positions } from './texts';

export interface SearchOptions {
  /** Passages that also have these words, in their text or their context, come first. */
  about?: string;
  /** Only within these documents. */
  documentIds?: string[];
  limit?: number;
}

interface PassageRow {
  id: number;
  content: string;
  documentId: string;
  documentName: string;
  restricted: number;
}

const defaultLimit = 200;
/** Candidates that are weighed for each hit asked for, since a figure's unit may rule one out. */
const candidatesPerHit = 10;

const columns = `passages.id, passages.content, documents.id AS documentId,
  record ->> 'name' AS documentName, record ->> 'restricted' AS restricted`;

const passageOf = ({ id, content, documentId, documentName, restricted }: PassageRow): Passage => ({
  ...(JSON.parse(content) as PassageContent),
  documentId,
  documentName,
  restricted: restricted === 1,
  position: id % positions,
});

const anywhere = (words: string[]) => `{text context}: ${phraseQuery(words)}`;
const inText = (words: string[]) => `text: ${phraseQuery(words)}`;
const anyOf = (queries: string[]) => `(${queries.join(' OR ')})`;

function holds(text: string, figure: Figure): boolean {
  return figuresIn(text).some((found) => standsFor(found, figure));
}

export class PassageSearch {
  constructor(private readonly database: Database) {}

  /** In the document's order. */
  passages(base: string, id: string, from = 0, count = positions): Passage[] {
    const rows = this.database.all<PassageRow>(
      `SELECT ${columns} FROM documents JOIN passages
         ON passages.id >= (text_id << 24) + :from AND passages.id < (text_id + 1) << 24
       WHERE base = :base AND documents.id = :id ORDER BY passages.id LIMIT :count`,
      { base, id, from, count },
    );
    return rows.map(passageOf);
  }

  withFigure(base: string, figure: Figure, options: SearchOptions = {}): PassageHit[] {
    const terms = { phrases: [], figures: [figure] };
    return this.find(base, figureQuery(figure), terms, options, (text) => holds(text, figure));
  }

  withPhrase(base: string, phrase: string, options: SearchOptions = {}): PassageHit[] {
    const words = wordsOf(phrase);
    if (words.length === 0) return [];
    return this.find(base, inText(words), { phrases: [words], figures: [] }, options);
  }

  withAnyTerm(base: string, query: string, options: SearchOptions = {}): PassageHit[] {
    const terms = termsOf(query);
    const queries = [...terms.phrases.map(anywhere), ...terms.figures.map(figureQuery)];
    return queries.length > 0 ? this.find(base, anyOf(queries), terms, options) : [];
  }

  /** A term may stand in the context, as long as one stands in the passage itself. */
  withEveryTerm(base: string, query: string, options: SearchOptions = {}): PassageHit[] {
    const terms = termsOf(query);
    const spelled = ({ text }: Figure) => wordsOf(text);
    const figures = (where: typeof inText) =>
      terms.figures.map((figure) => anyOf([figureQuery(figure), where(spelled(figure))]));
    const every = [...terms.phrases.map(anywhere), ...figures(anywhere)];
    if (every.length === 0) return [];
    const own = anyOf([...terms.phrases.map(inText), ...figures(inText)]);
    // "350" is not in "1,350", but "2027" is in a date or in a heading.
    const isYear = ({ text }: Figure) => /^(?:19|20)\d\d$/.test(text);
    return this.find(base, [...every, own].join(' AND '), terms, options, (text, context) =>
      terms.figures.every(
        (figure) => isYear(figure) || [text, ...context].some((part) => holds(part, figure)),
      ),
    );
  }

  private find(
    base: string,
    required: string,
    terms: Terms,
    { about = '', documentIds, limit = defaultLimit }: SearchOptions,
    accepts: (text: string, context: string[]) => boolean = () => true,
  ): PassageHit[] {
    const preferred = termsOf(about).phrases.map(anywhere);
    const query =
      preferred.length > 0
        ? `(${required}) AND ${anyOf([`(${required})`, ...preferred])}`
        : required;
    const ranked = this.database.all<{ id: number; score: number }>(
      `SELECT rowid AS id, -bm25(passage_words, 1, 0.5, 1) AS score FROM passage_words
       WHERE passage_words MATCH :query AND rowid >> 24 IN (
         SELECT text_id FROM documents WHERE base = :base
         AND (:ids IS NULL OR id IN (SELECT value FROM json_each(:ids))))
       ORDER BY score DESC, id LIMIT :most`,
      {
        base,
        query,
        ids: documentIds ? JSON.stringify(documentIds) : null,
        most: limit * candidatesPerHit,
      },
    );
    const hits: PassageHit[] = [];
    for (const { id, score } of ranked) {
      const [passage] = this.database
        .all<PassageRow>(
          `SELECT ${columns} FROM passages JOIN documents ON text_id = passages.id >> 24
           WHERE passages.id = :id`,
          { id },
        )
        .map(passageOf);
      if (!passage || !accepts(passage.text, [passage.documentName, ...passage.context])) continue;
      if (hits.push({ ...passage, score, marks: marksIn(passage.text, terms) }) === limit) break;
    }
    return hits;
  }
}
