import { mask } from '#contract/escalation';
import { facts, heading, quote, type Block } from './blocks';
import { comparisonBlocks } from './comparison-blocks';
import type { DiagnosedSession } from './diagnosed-sessions';
import { turnBlocks } from './turn-blocks';

const redactedNote: Block = {
  kind: 'sentence',
  lead: 'Redacted.',
  text: `${mask} stands for each character removed. Names are gone only where the sender marked them.`,
};

const notRedactedNote: Block = {
  kind: 'sentence',
  lead: 'Not redacted.',
  text: 'This may hold personal data.',
  tone: 'warning',
};

const sessionBlocks = (session: DiagnosedSession, turnLevel: 2 | 3): Block[] => [
  ...facts({ Ticket: session.ticket, Tags: session.tags.join(', ') }),
  ...quote('Notes', session.notes),
  ...session.turns.flatMap((turn, index, { length }) => [
    ...(length > 1 ? [heading(turnLevel, `Turn ${index + 1} of ${length}`)] : []),
    ...turnBlocks(turn),
  ]),
];

/** One session; or two, called A and B, with their comparison first. */
export function escalationBlocks(a: DiagnosedSession, b?: DiagnosedSession): Block[] {
  const opening = [
    heading(1, `Escalation: ${a.title}`),
    a.redacted && (b?.redacted ?? true) ? redactedNote : notRedactedNote,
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
