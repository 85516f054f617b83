import { uniqBy } from 'es-toolkit';
import type { SupportItem, SupportJson } from '#contract/support';

interface Checked {
  items: Omit<SupportItem<unknown>, 'evidence'>[];
  unread: string[];
}

/** What only the citizen wrote does not count as checked. */
export function supportJson({ items, unread }: Checked): SupportJson {
  const unsupported = items.filter(({ status }) => status === 'unsupported');
  return {
    checked: items.filter(({ status }) => status !== 'citizen').length,
    unsupported: uniqBy(unsupported, ({ text }) => text).map(({ text, kind }) => ({ text, kind })),
    unread,
  };
}
