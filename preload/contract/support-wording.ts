import type { Tone } from './finding';
import { definePhrases, type Words } from './phrase';
import type { CheckedItem, TurnSupport } from './support';

const says = definePhrases('supportSummary', {
  figures:
    '{found, number} of {count, plural, one {# figure} other {# figures}} {found, plural, one {is} other {are}} in the sources',
  names:
    '{found, number} of {count, plural, one {# name} other {# names}} {found, plural, one {is} other {are}} in the sources',
  unread: '{count, plural, one {# source} other {# sources}} could not be read',
  nothing: 'No figures or names to check',
});

export interface SupportLine {
  tone: Tone;
  text: Words;
}

function tally(items: CheckedItem[], phrase: typeof says.figures): SupportLine[] {
  const found = items.filter(({ status }) => status === 'supported').length;
  const otherwise = items.some(({ status }) => status === 'unsupported') ? 'warning' : 'neutral';
  const tone = found === items.length ? 'good' : otherwise;
  return items.length > 0 ? [{ tone, text: phrase({ found, count: items.length }) }] : [];
}

/** Green only where every one was found. What the citizen alone wrote does not count. */
export function supportSummary({ items, sources }: TurnSupport): SupportLine[] {
  const checked = items.filter(({ status }) => status !== 'citizen');
  const unread = new Set(sources.filter((source) => source.unread).map(({ name }) => name)).size;
  if (checked.length === 0) return [{ tone: 'neutral', text: says.nothing }];
  const tallies = [
    ...tally(
      checked.filter(({ kind }) => kind !== 'name'),
      says.figures,
    ),
    ...tally(
      checked.filter(({ kind }) => kind === 'name'),
      says.names,
    ),
  ];
  if (unread === 0) return tallies;
  const nothingRead = sources.every((source) => source.unread);
  return [
    ...(nothingRead ? [] : tallies),
    { tone: 'neutral', text: says.unread({ count: unread }) },
  ];
}
