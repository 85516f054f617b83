import { uniqBy } from 'es-toolkit';
import type { Support, SupportJson } from '#contract/support';

/** What only the citizen wrote does not count as checked. */
export function supportJson({ items, unread }: Support<unknown>): SupportJson {
  const unsupported = items.filter(({ status }) => status === 'unsupported');
  return {
    checked: items.filter(({ status }) => status !== 'citizen').length,
    unsupported: uniqBy(unsupported, ({ text }) => text).map(({ text, kind }) => ({ text, kind })),
    unread,
  };
}
