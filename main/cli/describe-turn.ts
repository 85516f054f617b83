import { sourceName } from '#contract/envelope';
import type { Turn } from '#contract/turn';
import { word } from '#contract/word';
import { score } from '#contract/format';
import { findingEvidence, turnFacts } from '#contract/wording';

/** All but the answer, as lines for a terminal. */
export function describeTurn(turn: Turn): string[] {
  const { verdict, problem, findings, envelope } = turn;
  const lines = [`${word(verdict.label)}: ${word(problem?.message ?? verdict.headline)}`];
  for (const finding of findings) {
    lines.push(
      `  ${finding.severity} ${finding.code}: ${word(finding.message)} ${findingEvidence(finding)}`,
    );
  }
  if (verdict.nextStep) lines.push(`Next: ${word(verdict.nextStep)}`);
  if (envelope) {
    lines.push(`Confidence ${score(envelope.confidence)}`);
    envelope.sources.forEach((source, index) => {
      lines.push(`  ${index + 1}. ${sourceName(source)}  ${score(source.score)}`);
    });
  }
  lines.push(turnFacts(turn));
  return lines;
}
