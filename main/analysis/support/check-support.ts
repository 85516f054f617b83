import type { Span } from '#contract/finding';
import type { Support, SupportItem, SupportPassage, SupportStatus } from '#contract/support';
import { sentenceAround, wordStemmer } from '../figures/context';
import { figureClaims, type FigureClaim } from './figure-claims';
import { FigureSearch } from './figure-search';
import { nameClaims, type NameClaim } from './name-claims';
import { NameSearch } from './name-search';
import { bestOccurrencePicker, type Match } from './occurrences';

export interface SupportInput<Place> {
  /** The English answer, or else its translation. */
  answer: string;
  /** `answer` is a translation, so only its digits are checked. */
  translated?: boolean;
  /** The citizen's language: that of their words, and of a translation. */
  language?: string;
  /** All that the citizen wrote in the conversation, as one text. */
  citizenWords: string;
  /** Those of every cited document. */
  passages: Iterable<SupportPassage<Place>>;
  /** The names of the cited documents, which an answer may mention. */
  documentNames?: readonly string[];
  /** The names of cited documents that could not be read. */
  unread: readonly string[];
}

/** Many times what a model gives in one answer. What lies beyond is not checked, or counted. */
const limits = { characters: 50_000, figures: 500, names: 200 };

const code = /```[^]*?(?:```|$)|`[^`\n]{1,500}`/g;

/** The letters of a code or a link are no name. */
function blanked(text: string, claims: readonly FigureClaim[]): string {
  const characters = text.split('');
  for (const { figure } of claims) {
    const keptFullStop = figure.text.endsWith('.') ? 1 : 0;
    characters.fill('0', figure.start, figure.end - keptFullStop);
  }
  return characters.join('');
}

/** Finds each figure and name of an answer in the documents that it cites. */
export function checkSupport<Place>(input: SupportInput<Place>): Support<Place> {
  const { translated = false, language, unread } = input;
  const answer = input.answer.slice(0, limits.characters);
  const allFigures = figureClaims(answer, translated, language);
  const figures = allFigures.slice(0, limits.figures);
  const names = translated ? [] : nameClaims(blanked(answer, allFigures)).slice(0, limits.names);

  const search = (texts: Iterable<string>, textLanguage: string | undefined) => {
    const found = { figures: new FigureSearch(figures, translated), names: new NameSearch(names) };
    let index = 0;
    for (const text of texts) {
      found.figures.read(text, index, textLanguage);
      found.names.read(text, index++);
    }
    return found;
  };
  const passages = [...input.passages];
  const inDocuments = search(
    passages.map(({ text }) => text),
    'en',
  );
  const inQuestion = search([input.citizenWords], language);
  const inTitles = search(input.documentNames ?? [], 'en');

  const pickBest = bestOccurrencePicker(wordStemmer());
  const withoutCode = answer.replace(code, ({ length }) => ' '.repeat(length));

  function judge(
    { start, end }: Span,
    kind: SupportItem<Place>['kind'],
    matchIn: (found: typeof inDocuments) => Match,
  ): SupportItem<Place> {
    const item = { start, end, text: answer.slice(start, end), kind, evidence: null };
    const match = matchIn(inDocuments);
    const sentence = sentenceAround(answer, item);
    const best =
      Array.isArray(match) && pickBest(match, answer.slice(sentence.start, sentence.end));
    const passage = best && passages[best.passage];
    if (passage) {
      const span = { start: best.start, end: best.end };
      const evidence = { passage: best.passage, place: passage.place, span };
      return { ...item, status: 'supported', evidence };
    }
    const isOpen = match ?? matchIn(inTitles) ?? (unread.length > 0 || withoutCode[start] === ' ');
    const otherwise: SupportStatus = isOpen ? 'unknown' : 'unsupported';
    return { ...item, status: matchIn(inQuestion) ? 'citizen' : otherwise };
  }

  const judgeFigure = (claim: FigureClaim) =>
    claim.casual && !inDocuments.figures.counts(claim)
      ? []
      : {
          ...judge(claim.figure, claim.figure.kind, (found) => found.figures.match(claim)),
          withUnit: claim.figure.withUnit,
        };

  function judgeName(claim: NameClaim) {
    const item = judge(claim, 'name', (found) => found.names.match(claim));
    return claim.uncertain && item.status !== 'supported' ? [] : item;
  }

  const items = [...figures.flatMap(judgeFigure), ...names.flatMap(judgeName)];
  return { items: items.sort((a, b) => a.start - b.start), unread: [...unread] };
}
