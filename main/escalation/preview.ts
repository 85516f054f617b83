import { sourceName } from '#contract/envelope';
import type { EscalationPreview } from '#contract/escalation';
import { screenAfter } from '#contract/screen';
import type { DiagnosedSession, DiagnosedTurn } from './diagnosed-sessions';

type Passage = EscalationPreview['passages'][number];

function turnPassages({ question, frames, answer, envelope }: DiagnosedTurn): Passage[] {
  const translated = frames.findIndex(({ kind }) => kind === 'translation');
  return [
    ...(question?.history ?? []).map(({ content }) => ({ label: 'Earlier', text: content })),
    { label: 'Question', text: question?.text ?? '' },
    { label: 'Before translation', text: screenAfter(frames, Math.max(0, translated)).text },
    { label: 'Answer', text: answer },
    ...(envelope?.sources ?? []).map(({ passage = '' }) => ({ label: 'Passage', text: passage })),
  ];
}

/** Each text once, though every turn's history repeats those before it. */
export function passagesOf(sessions: readonly DiagnosedSession[]): Passage[] {
  const seen = new Set(['']);
  return sessions
    .flatMap(({ title, ticket, tags, notes, turns }) => [
      ...turns.flatMap(turnPassages),
      { label: 'Title', text: title },
      { label: 'Ticket', text: ticket },
      { label: 'Tags', text: tags.join(', ') },
      { label: 'Notes', text: notes },
    ])
    .filter(({ text }) => !seen.has(text) && seen.add(text));
}

/** What an engineer would conclude from the sessions, to see whether redaction changed it. */
export const diagnosisOf = (sessions: readonly DiagnosedSession[]) =>
  JSON.stringify(
    sessions.flatMap(({ turns }) =>
      turns.map(({ outcome, route, findings, envelope }) => [
        outcome,
        route,
        findings.map(({ code }) => code),
        envelope?.sources.map(sourceName),
      ]),
    ),
  );
