import type { Comparison } from '#contract/comparison';
import { word } from '#contract/word';
import { namesOf } from './compare-sources';

/** A comparison as the command line prints it. Without both envelopes, the lists are empty. */
export function comparisonJson({ sources, wording, ...rest }: Comparison) {
  return {
    ...rest,
    headline: word(rest.headline),
    detail: word(rest.detail),
    requests: rest.requests?.map(({ field, a, b }) => ({ field, a: word(a), b: word(b) })) ?? null,
    sources: {
      gained: namesOf(sources, 'gained'),
      lost: namesOf(sources, 'lost'),
      moved: namesOf(sources, 'moved'),
    },
    sourcesCompared: sources !== null,
    wordingChanged: rest.languages !== null || wording.removed.length + wording.added.length > 0,
  };
}
