import type { Finding, Verdict } from '#contract/finding';
import { definePhrases, type Words } from '#contract/phrase';
import { outcomeLabels, type DecodedTurn } from '#contract/turn';
import { rules } from './diagnose';
import { supportRules } from './support/support-findings';

const says = definePhrases('verdict', {
  answering: 'Answering',
  arriving: 'The answer is arriving.',
  good: 'The answer arrived whole, and no fault was found.',
  onlyMinor: 'The answer arrived whole, with only minor findings.',
  faults: '{count, plural, one {# fault} other {# faults}}',
  warnings: '{count, plural, one {# warning} other {# warnings}}',
});

function labelOf(first: Finding, findings: Finding[]): Words {
  const rule = [...rules, ...supportRules].find(({ code }) => code === first.code);
  if (rule?.labelsTurn) return rule.label;
  const count = findings.filter(({ severity }) => severity === first.severity).length;
  return first.severity === 'fault' ? says.faults({ count }) : says.warnings({ count });
}

/** `findings` must be ranked: the first gives the headline and the one next step. */
export function verdictOf({ outcome, problem }: DecodedTurn, findings: Finding[]): Verdict {
  if (outcome === null) {
    return { tone: 'neutral', label: says.answering, headline: says.arriving, nextStep: null };
  }
  if (problem) {
    const tone = outcome === 'cancelled' || outcome === 'interrupted' ? 'neutral' : 'fault';
    const label = outcomeLabels[outcome];
    return { tone, label, headline: problem.message, nextStep: problem.nextStep };
  }
  const [first] = findings;
  if (!first || first.severity === 'minor') {
    const headline = first ? says.onlyMinor : says.good;
    return { tone: 'good', label: outcomeLabels.complete, headline, nextStep: null };
  }
  return {
    tone: first.severity,
    label: labelOf(first, findings),
    headline: first.message,
    nextStep: first.nextStep,
  };
}
