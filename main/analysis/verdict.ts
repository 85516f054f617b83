import type { Finding, FindingCode, Verdict } from '#contract/finding';
import type { DecodedTurn, Outcome } from '#contract/turn';
import { counted } from '#contract/wording';

const outcomeLabels: Record<Outcome, string> = {
  complete: 'Complete',
  empty: 'Empty answer',
  cut: 'Cut off',
  failed: 'Failed',
  stalled: 'Stalled',
  cancelled: 'Stopped',
  interrupted: 'Interrupted',
};

const warningLabels: Partial<Record<FindingCode, string>> = {
  abstained: 'Abstained',
  'sources-lost': 'No sources',
  'not-grounded': 'No sources',
  'weak-grounding': 'Weak sources',
  'wrong-language': 'Wrong language',
  'maybe-truncated': 'Maybe cut short',
  'slow-start': 'Slow start',
  'long-pause': 'Long pause',
  buffered: 'Buffered',
};

const running: Verdict = {
  tone: 'neutral',
  label: 'Answering',
  headline: 'The answer is arriving.',
  nextStep: null,
};

/** `findings` must be ranked: the first gives the headline and the one next step. */
export function verdictOf({ outcome, problem }: DecodedTurn, findings: Finding[]): Verdict {
  if (outcome === null) return running;
  if (problem) {
    const tone = outcome === 'cancelled' || outcome === 'interrupted' ? 'neutral' : 'fault';
    const label = outcomeLabels[outcome];
    return { tone, label, headline: problem.message, nextStep: problem.nextStep };
  }
  const [first] = findings;
  if (!first || first.severity === 'minor') {
    const headline = first
      ? 'The answer arrived whole, with only minor findings.'
      : 'The answer arrived whole, and no fault was found.';
    return { tone: 'good', label: outcomeLabels.complete, headline, nextStep: null };
  }
  const alike = findings.filter(({ severity }) => severity === first.severity);
  return {
    tone: first.severity,
    label: warningLabels[first.code] ?? counted(alike.length, first.severity),
    headline: first.message,
    nextStep: first.nextStep,
  };
}
