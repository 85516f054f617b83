import { mask } from '#contract/escalation';
import { t } from '#contract/word';
import { facts, heading, quote, type Block } from './blocks';
import { comparisonBlocks } from './comparison-blocks';
import type { DiagnosedSession } from './diagnosed-sessions';
import { turnBlocks } from './turn-blocks';

const redactedNote = (): Block => ({
  kind: 'sentence',
  lead: t('Redacted.'),
  text: t(
    '{mask} stands for each character removed. Names are gone only where the sender marked them.',
    { mask },
  ),
});

const notRedactedNote = (): Block => ({
  kind: 'sentence',
  lead: t('Not redacted.'),
  text: t('This may hold personal data.'),
  tone: 'warning',
});

export const redactionNote = (sessions: readonly DiagnosedSession[]) =>
  sessions.every(({ redacted }) => redacted) ? redactedNote() : notRedactedNote();

export const sessionFacts = (session: DiagnosedSession): Block[] => [
  ...facts({ [t('Ticket')]: session.ticket, [t('Tags')]: session.tags.join(', ') }),
  ...quote(t('Notes'), session.notes),
];

const sessionBlocks = (session: DiagnosedSession, turnLevel: 2 | 3): Block[] => [
  ...sessionFacts(session),
  ...session.turns.flatMap((turn, index, { length }) => [
    ...(length > 1
      ? [heading(turnLevel, t('Turn {index} of {length}', { index: index + 1, length }))]
      : []),
    ...turnBlocks(turn),
  ]),
];

/** One session; or two, called A and B, with their comparison first. */
export function escalationBlocks(a: DiagnosedSession, b?: DiagnosedSession): Block[] {
  const opening = [
    heading(1, t('Escalation: {title}', { title: a.title })),
    redactionNote(b ? [a, b] : [a]),
  ];
  if (!b) return [...opening, ...sessionBlocks(a, 2)];
  return [
    ...opening,
    ...comparisonBlocks(a, b),
    heading(2, `A: ${a.title}`),
    ...sessionBlocks(a, 3),
    heading(2, `B: ${b.title}`),
    ...sessionBlocks(b, 3),
  ];
}
