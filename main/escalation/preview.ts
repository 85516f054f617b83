import { causeAttachment } from '#contract/cause';
import { savedExplanation } from '#contract/saved-cause';
import { sourceName } from '#contract/envelope';
import type { EscalationPreview } from '#contract/escalation';
import { definePhrases } from '#contract/phrase';
import { screenAfter } from '#contract/screen';
import type { DecodedTurn } from '#contract/turn';
import { decodeRecording } from '../protocol/decode-recording';
import type { StoredSession } from '../sessions/store/records';
import type { DiagnosedSession } from './diagnosed-sessions';

const says = definePhrases('preview', {
  earlier: 'Earlier',
  question: 'Question',
  untranslated: 'Before translation',
  answer: 'Answer',
  source: 'Source',
  passage: 'Passage',
  title: 'Title',
  ticket: 'Ticket',
  tags: 'Tags',
  notes: 'Notes',
});

type LabelledText = EscalationPreview['texts'][number];

function textsOfTurn({ question, frames, answer, envelope }: DecodedTurn): LabelledText[] {
  const translated = frames.findIndex(({ kind }) => kind === 'translation');
  return [
    ...(question?.history ?? []).map(({ content }) => ({ label: says.earlier, text: content })),
    { label: says.question, text: question?.text ?? '' },
    { label: says.untranslated, text: screenAfter(frames, Math.max(0, translated)).text },
    { label: says.answer, text: answer },
    ...(envelope?.sources ?? []).flatMap((source) => [
      { label: says.source, text: sourceName(source) },
      { label: says.passage, text: source.passage ?? '' },
    ]),
  ];
}

/** What people wrote and were told. Each text once, though every turn's history repeats some. */
export function textsOf(sessions: readonly StoredSession[]): LabelledText[] {
  const seen = new Set(['']);
  return sessions
    .flatMap(({ title, ticket, tags, notes, turns }) => [
      ...turns.flatMap(({ recording }) => textsOfTurn(decodeRecording(recording))),
      { label: says.title, text: title },
      { label: says.ticket, text: ticket },
      { label: says.tags, text: tags.join(', ') },
      { label: says.notes, text: notes },
    ])
    .filter(({ text }) => !seen.has(text) && seen.add(text));
}

/** What an engineer would conclude from the sessions, to see whether redaction changed it. */
export const diagnosisOf = (sessions: readonly DiagnosedSession[]) =>
  JSON.stringify(
    sessions.flatMap(({ turns }) =>
      turns.map(({ outcome, route, findings, envelope, attachments }) => [
        savedExplanation(attachments[causeAttachment])?.complaint.shouldSay,
        outcome,
        route,
        findings.map(({ code }) => code),
        envelope?.sources.map(sourceName),
      ]),
    ),
  );
