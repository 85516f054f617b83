import type { Envelope } from '#contract/envelope';
import type { Timing, Turn } from '#contract/turn';

const envelopeJson = ({ json, ...envelope }: Envelope) => envelope;

const timingJson = ({ longestGap, ...timing }: Timing) => ({
  ...timing,
  longestGap: longestGap && { ms: longestGap.ms, frame: longestGap.frame + 1 },
});

/** A turn as the command line prints it. Frames are numbered from 1, as people see them. */
export function turnJson(turn: Turn) {
  return {
    outcome: turn.outcome,
    dialect: turn.dialect,
    question: turn.question?.text ?? null,
    answer: turn.answer,
    findings: turn.findings.map(({ spans, frames, ...finding }) => ({
      ...finding,
      frames: frames.map((index) => index + 1),
    })),
    envelope: turn.envelope && envelopeJson(turn.envelope),
    timing: turn.timing && timingJson(turn.timing),
    problem: turn.problem,
    verdict: turn.verdict,
    queryId: turn.queryId,
    traceId: turn.traceId,
  };
}
