import { uniq } from 'es-toolkit';
import type { Envelope } from '#contract/envelope';
import { ownerNames, type Verdict } from '#contract/finding';
import { wordProblem } from '#contract/problem';
import type { TurnSupport } from '#contract/support';
import type { Timing, Turn } from '#contract/turn';
import { word } from '#contract/word';
import { supportJson } from './support/support-json';

const envelopeJson = ({ json, ...envelope }: Envelope) => ({
  ...envelope,
  defects: envelope.defects.map(word),
});

const checkJson = ({ items, sources }: TurnSupport) =>
  supportJson({ items, unread: uniq(sources.flatMap(({ name, unread }) => (unread ? name : []))) });

const timingJson = ({ longestGap, ...timing }: Timing) => ({
  ...timing,
  longestGap: longestGap && { ms: longestGap.ms, frame: longestGap.frame + 1 },
});

const verdictJson = ({ tone, label, headline, nextStep }: Verdict) => ({
  tone,
  label: word(label),
  headline: word(headline),
  nextStep: nextStep && word(nextStep),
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
      message: word(finding.message),
      owner: word(ownerNames[finding.owner]),
      nextStep: word(finding.nextStep),
      frames: frames.map((index) => index + 1),
    })),
    envelope: turn.envelope && envelopeJson(turn.envelope),
    support: turn.support ? checkJson(turn.support) : null,
    timing: turn.timing && timingJson(turn.timing),
    problem: turn.problem && wordProblem(turn.problem),
    verdict: verdictJson(turn.verdict),
    queryId: turn.queryId,
    traceId: turn.traceId,
  };
}
