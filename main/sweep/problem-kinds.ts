import type { FindingCode, Owner } from '#contract/finding';
import { definePhrases, type Words } from '#contract/phrase';
import { rules } from '../analysis/diagnose';
import { supportRules } from '../analysis/support/support-findings';

const says = definePhrases('sweep-kinds', {
  noSources: 'No sources',
  empty: 'Empty answer',
  good: 'No problem',
  noText: 'No text stored',
});

export const verdictLabels = { good: says.good, neutral: says.noText };

const noSources = 'no-sources';
const noSourcesCodes = ['abstained', 'not-grounded', 'sources-lost'];

/** A person sees one problem in the findings that say an answer had no sources. */
export const kindOf = (code: FindingCode) => (noSourcesCodes.includes(code) ? noSources : code);

export const codesOf = (kind: string) => (kind === noSources ? noSourcesCodes : [kind]);

const known = new Map<string, { label: Words; owner: Owner }>([
  ...[...rules, ...supportRules].map(({ code, label, owner }) => [code, { label, owner }] as const),
  [noSources, { label: says.noSources, owner: 'content' }],
  ['empty-answer', { label: says.empty, owner: 'platform' }],
]);

export const aboutProblem = (code: string) =>
  known.get(code) ?? { label: code, owner: 'platform' as const };
