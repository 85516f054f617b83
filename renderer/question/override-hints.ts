import { omit } from 'es-toolkit';
import { t } from '../ui/labels';
import type { OverrideName, OverridesDraft } from './overrides-draft';
import { readOverrides } from './overrides-draft';

/** For each override that is set, why GENIE.AI will ignore it, if it will. */
export function overrideHints(draft: OverridesDraft): OverridesDraft {
  // One field that is wrong must not take the hints off the others.
  const faulty = Object.keys(readOverrides(draft).errors) as OverrideName[];
  const { overrides } = readOverrides(omit(draft, faulty));
  const { reranking_strategy: strategy, enable_traversal, temperature, top_p } = overrides;
  const zero = t('GENIE.AI takes 0 as not set, and uses its default. Try 0.01.');
  const noTraversal = enable_traversal === 'false' && t('No effect while traversal is off.');
  const hints: Partial<Record<OverrideName, string | false>> = {
    distance_threshold: t('No effect: nothing in GENIE.AI reads it.'),
    fetch_k: t('No effect unless the deployment searches by MMR, which is not the default.'),
    lambda_mult: t('No effect unless the deployment searches by MMR, which is not the default.'),
    traversal_max_depth: noTraversal,
    traversal_max_returned: noTraversal,
    traversal_score_threshold: noTraversal,
    top_n:
      strategy !== undefined &&
      !strategy.startsWith('slice') &&
      t('No effect without a slice strategy.'),
    reranking_threshold:
      !strategy?.endsWith('threshold') &&
      t('No effect without a threshold strategy; the default is slice.'),
    temperature: temperature === 0 && zero,
    top_p: top_p === 0 && zero,
  };
  return Object.fromEntries(
    Object.entries(hints).filter(([name, hint]) => hint && name in overrides),
  );
}
