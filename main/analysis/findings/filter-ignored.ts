import type { Envelope } from '#contract/envelope';
import { definePhrases } from '#contract/phrase';
import { labelsAskedFor, quotedLabels } from '../search/labels';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('filter-ignored', {
  label: 'Filter ignored',
  message: 'The search seems not to have been limited to {labels}.',
  nextStep:
    'Ask the platform team whether the backend and ChatQnA are of the same release, and whether CONTEXT_OPTION is single-message, which drops the labels. A file’s labels may also have been edited since it was ingested.',
});

/** Some builds send this where the citizen chose nothing, so nobody misses its filter. */
const catchAll = 'General';

function seemsUnfiltered({ filterLabels, sources }: Envelope, asked: string[]): boolean {
  if (filterLabels) return filterLabels.length === 0;
  const wanted = new Set(asked.map((label) => label.toLowerCase()));
  const elsewhere = (labels: string[]) =>
    labels.length > 0 && !labels.some((label) => wanted.has(label.toLowerCase()));
  return sources.length > 0 && sources.every(({ labels }) => elsewhere(labels));
}

export const filterIgnored: Rule = {
  code: 'filter-ignored',
  severity: 'warning',
  basis: 'suspected',
  owner: 'platform',
  label: says.label,
  find(turn) {
    if (!turn.question || !turn.envelope) return null;
    const asked = labelsAskedFor(turn.question).filter((label) => label !== catchAll);
    if (asked.length === 0 || !seemsUnfiltered(turn.envelope, asked)) return null;
    return {
      message: says.message({ labels: quotedLabels(asked) }),
      ...inEnvelope(turn),
      nextStep: says.nextStep,
    };
  },
};
