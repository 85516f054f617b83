import type { Tone } from '#contract/finding';
import type { LogMeaning } from '#contract/logs';
import { definePhrases, type Words } from '#contract/phrase';

const says = definePhrases('logPattern', {
  searchFailed: 'The search failed. ChatQnA was told that it had found nothing.',
  foundNothing: 'The search returned no passage.',
  found: 'The search returned {count, plural, one {# passage} other {# passages}}.',
  extracted:
    'The search found {dense, number} by meaning and {words, number} by words, {fused, number} in all, with no filter.',
  extractedWithFilter:
    'The search found {dense, number} by meaning and {words, number} by words, {fused, number} in all, with the filter {labels}.',
  nothingRetrieved: 'No passage reached the model, since the search returned none.',
  kept: 'The reranker kept {kept, number} of {count, plural, one {# passage} other {# passages}}.',
  notReranked:
    '{count, plural, one {# passage} other {# passages}} went to the model, with no reranker.',
  noFile: 'Passages were kept, but none of their files could be looked up, so no source was shown.',
  fileGone: 'The repository has no file {id}. It was deleted, or it is a concept and not a file.',
  repositoryFailed: 'The document repository failed to give the record of file {id} ({status}).',
  mapped: 'A passage of file {id} was kept.',
  tooLong: 'The passages were too long for the reranker, so ChatQnA gave no answer.',
  modelFailed: 'The model failed in mid-answer, although the stream ended as usual.',
  created: 'The backend stored the question.',
  completed: 'The backend stored the answer.',
});

/** The words by which the route finds the line of a failed search. */
export const searchFailedWords = 'Error during similarity search';

type Pattern = [RegExp, (...groups: string[]) => [Tone, Words]];

/** A message may carry a prefix or be JSON, so each is matched anywhere in it. */
const patterns: Pattern[] = [
  [new RegExp(`${searchFailedWords}:[^\\n"]{0,200}`), () => ['fault', says.searchFailed]],
  [/No documents found\./, () => ['warning', says.foundNothing]],
  [
    /Found (\d{1,9}) documents\./,
    (count) =>
      count === '0'
        ? ['warning', says.foundNothing]
        : ['neutral', says.found({ count: Number(count) })],
  ],
  [
    /Extraction summary (?:—|\\u2014) graph=\S{1,200}, dense=(\d{1,9}), bm25=(\d{1,9}), fused=(\d{1,9}), labels=\[(.{0,1000}?)\], filter_strategy=(?:OR|AND)/,
    (dense, words, fused, labels) => {
      const counts = { dense: Number(dense), words: Number(words), fused: Number(fused) };
      return [
        'neutral',
        labels ? says.extractedWithFilter({ ...counts, labels }) : says.extracted(counts),
      ];
    },
  ],
  [
    /Grounding decision: is_grounded=(?:True|False) \(reranker_present=(True|False), rerank_verdict=(\d{1,9}), retriever_docs=(\d{1,9})\)/,
    (reranker, kept, retrieved) => {
      const count = Number(retrieved);
      if (count === 0) return ['warning', says.nothingRetrieved];
      if (reranker === 'False') return ['neutral', says.notReranked({ count })];
      return [kept === '0' ? 'warning' : 'neutral', says.kept({ kept: Number(kept), count })];
    },
  ],
  [/forcing is_grounded=False/, () => ['warning', says.noFile]],
  [
    /Failed to fetch metadata for file ID (\S{1,200})\. HTTP Status: (\d{3})/,
    (id, status) =>
      status === '404'
        ? ['warning', says.fileGone({ id })]
        : ['fault', says.repositoryFailed({ id, status })],
  ],
  [
    /Document ID \S{1,200} mapped to File ID ([^\s"]{1,200})\./,
    (id) => ['neutral', says.mapped({ id })],
  ],
  [/Abstaining: reranker input too long/, () => ['fault', says.tooLong]],
  [/LLM stream frame carried an upstream error/, () => ['fault', says.modelFailed]],
  [/QueryService\.stream_query_created/, () => ['neutral', says.created]],
  [/QueryService\.stream_complete/, () => ['neutral', says.completed]],
];

export interface KnownLine extends LogMeaning {
  /** The part of the message that the pattern covers. The rest may be anything. */
  matched: string;
}

export function knownLine(message: string): KnownLine | null {
  for (const [pattern, read] of patterns) {
    const [matched, ...groups] = pattern.exec(message) ?? [];
    if (matched === undefined) continue;
    const [tone, words] = read(...groups);
    return { tone, words, matched };
  }
  return null;
}

export const tellsOfFailedSearch = (message: string) =>
  knownLine(message)?.words === says.searchFailed;
