import type { Envelope } from '#contract/envelope';
import { definePhrases, firstFew } from '#contract/phrase';
import { excerpt } from '../../protocol/server-error';
import { inEnvelope, type Rule } from './rule';

const says = definePhrases('filter-ignored', {
  label: 'Filter ignored',
  message: 'The search seems not to have been limited to {labels}.',
  nextStep:
    'Check the label’s English spelling. If it is right, ask the platform team whether the backend and ChatQnA are of the same release.',
});

/** A catch-all name: sources need not carry it, so their labels prove nothing. */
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
    const { category, serviceLabels } = turn.question;
    const asked = [category ?? [], serviceLabels].flat().filter((label) => label !== catchAll);
    if (asked.length === 0 || !seemsUnfiltered(turn.envelope, asked)) return null;
    return {
      message: says.message({ labels: firstFew(asked.map((label) => `“${excerpt(label)}”`)) }),
      ...inEnvelope(turn),
      nextStep: says.nextStep,
    };
  },
};
