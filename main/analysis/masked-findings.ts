import { z } from 'zod';
import type { Finding } from '#contract/finding';
import { definePhrases } from '#contract/phrase';
import type { Turn } from '#contract/turn';
import { rules } from './diagnose';
import { verdictOf } from './verdict';

const says = definePhrases('maskedFinding', {
  message: '{label}: this was found before redaction, in text that is now masked.',
  nextStep: 'If you need the masked text, ask the person who exported this session.',
});

/** The attachment of a redacted turn that names the findings whose evidence was masked. */
export const maskedFindingsAttachment = 'maskedFindings';

const notesSchema = z
  .array(
    z.object({
      code: z.string(),
      basis: z.enum(['observed', 'suspected']),
      frames: z.array(z.int().nonnegative()),
    }),
  )
  .catch([]);

type Note = z.infer<typeof notesSchema>[number];

const lacks = (findings: readonly Finding[], code: string) =>
  !findings.some((finding) => finding.code === code);

/** A note holds no message, since that may quote what was masked. */
export const notesOfMasked = (before: readonly Finding[], after: readonly Finding[]): Note[] =>
  before.flatMap(({ code, basis, frames }) => (lacks(after, code) ? { code, basis, frames } : []));

/** The turn with the findings that its redacted recording no longer shows, each in its rank. */
export function withMaskedFindings(turn: Turn, attachments: Record<string, unknown>): Turn {
  const attached = attachments[maskedFindingsAttachment];
  if (!attached || !turn.outcome) return turn;
  const notes = notesSchema.parse(attached);
  const findings = rules.flatMap(({ code, severity, owner, label }): Finding | [] => {
    const shown = turn.findings.find((finding) => finding.code === code);
    const note = notes.find((each) => each.code === code);
    if (shown || !note) return shown ?? [];
    const frames = note.frames.filter((index) => index < turn.frames.length);
    const wording = { message: says.message({ label }), nextStep: says.nextStep };
    return { ...note, severity, owner, ...wording, frames, spans: [] };
  });
  return { ...turn, findings, verdict: verdictOf(turn, findings) };
}
