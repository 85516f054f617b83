import { uniq } from 'es-toolkit';
import type { Finding } from '#contract/finding';
import { definePhrases, firstFew } from '#contract/phrase';
import type { CheckedSource, SupportItem } from '#contract/support';
import { inAnswer, type Evidence, type Rule } from '../findings/rule';

const says = definePhrases('support-finding', {
  quoted: '“{text}”',
  figureLabel: 'Figure not in sources',
  nameLabel: 'Name not in sources',
  figures:
    '{count, plural, one {The figure {items} is} other {The figures {items} are}} in none of the documents that the answer cites.',
  names:
    '{count, plural, one {The name {items} is} other {The names {items} are}} in none of the documents that the answer cites.',
  figuresNotSent:
    '{count, plural, one {The figure {items} is} other {The figures {items} are}} in none of the passages that the model was given.',
  namesNotSent:
    '{count, plural, one {The name {items} is} other {The names {items} are}} in none of the passages that the model was given.',
  nextStep:
    'Read the sources. If the model made this up, escalate the session to the platform team.',
});

const shared = { severity: 'warning', basis: 'observed', owner: 'platform' } as const;

/** These look at the cited documents, which a recording alone does not hold. */
export const supportRules = [
  { ...shared, code: 'unsupported-figure', label: says.figureLabel, labelsTurn: true },
  { ...shared, code: 'unsupported-name', label: says.nameLabel, labelsTurn: true },
] as const satisfies Omit<Rule, 'find'>[];

export const isSupportFinding = (code: string) => supportRules.some((rule) => rule.code === code);

interface Checked {
  items: Omit<SupportItem<unknown>, 'evidence'>[];
  sources?: CheckedSource[];
}

/** `shown` is the turn if its answer is the text that was checked; if not, no words are marked. */
export function supportFindings(
  support: Checked,
  shown: Pick<Evidence, 'frames'> | null,
): Finding[] {
  const [figures, names] = support.sources?.some(({ sentOnly }) => sentOnly)
    ? [says.figuresNotSent, says.namesNotSent]
    : [says.figures, says.names];
  const unsupported = support.items.filter(({ status }) => status === 'unsupported');
  return supportRules.flatMap(({ code }) => {
    const ofNames = code === 'unsupported-name';
    const found = unsupported.filter(({ kind }) => (kind === 'name') === ofNames);
    if (found.length === 0) return [];
    const texts = uniq(found.map(({ text }) => text));
    const items = firstFew(texts.map((text) => says.quoted({ text })));
    const spans = found.map(({ start, end }) => ({ start, end }));
    return {
      ...shared,
      code,
      message: (ofNames ? names : figures)({ count: texts.length, items }),
      ...(shown ? inAnswer(shown, spans) : { frames: [], spans: [] }),
      nextStep: says.nextStep,
    };
  });
}
