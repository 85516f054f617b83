import type { Comparison, Delta } from '#contract/comparison';
import type { Turn } from '#contract/turn';
import { detectLanguage } from '../detect-language';
import { isSupportFinding } from '../support/support-findings';
import { changedFigures } from './changed-figures';
import { compareRequests } from './compare-requests';
import { compareSources } from './compare-sources';
import { summarise } from './summary';
import { textEdits } from './text-edits';

/** A turn whose sources were not checked may have the same findings, unseen. */
const findingsOnlyIn = (turn: Turn, other: Turn) =>
  turn.findings
    .map(({ code }) => code)
    .filter(
      (code) => !isSupportFinding(code) || other.support?.sources.every(({ unread }) => !unread),
    )
    .filter((code) => !other.findings.some((finding) => finding.code === code));

function differingLanguages(...answers: [string, string]): Comparison['languages'] {
  const [a, b] = answers.map(detectLanguage);
  return a && b && a !== b ? { a, b } : null;
}

/** How B differs from A. */
export function compareTurns(a: Turn, b: Turn): Comparison {
  function deltaOf(measure: (turn: Turn) => number | null | undefined): Delta {
    const [inA, inB] = [measure(a) ?? null, measure(b) ?? null];
    const delta = inA === null || inB === null ? null : Number((inB - inA).toFixed(6));
    return { a: inA, b: inB, delta };
  }

  const languages = differingLanguages(a.answer, b.answer);
  // Between languages every word differs, and only the figures tell anything.
  const { edits, grain } = languages
    ? { edits: [], grain: 'word' as const }
    : textEdits(a.answer, b.answer);
  const differences = {
    sources: a.envelope && b.envelope && compareSources(a.envelope.sources, b.envelope.sources),
    scores: {
      confidence: deltaOf((turn) => turn.envelope?.confidence),
      retrievalConfidence: deltaOf((turn) => turn.envelope?.retrievalConfidence),
      selfConfidence: deltaOf((turn) => turn.envelope?.selfConfidence),
    },
    timing: {
      firstTextMs: deltaOf((turn) => turn.timing?.firstTextMs),
      totalMs: deltaOf((turn) => turn.timing?.totalMs),
    },
    outcome: { a: a.outcome, b: b.outcome },
    findings: { gained: findingsOnlyIn(b, a), lost: findingsOnlyIn(a, b) },
    requests: compareRequests(a, b),
    figures: changedFigures(a.answer, b.answer, languages),
    languages,
    wording: {
      removed: edits.flatMap((edit) => edit.removed ?? []),
      added: edits.flatMap((edit) => edit.added ?? []),
      grain,
    },
  };
  return { ...summarise(differences, a, b), ...differences };
}
