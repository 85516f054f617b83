import { uniqBy } from 'es-toolkit';
import { sourceName } from '#contract/envelope';
import type { Turn } from '#contract/turn';
import { word } from '#contract/word';
import { score } from '#contract/format';
import { supportSummary } from '#contract/support-wording';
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
  if (turn.support) {
    lines.push(...supportSummary(turn.support).map(({ text }) => word(text)));
    for (const { name, unread } of uniqBy(turn.support.sources, (source) => source.name)) {
      if (unread) lines.push(`  ${name}: ${word(unread)}`);
    }
  }
  lines.push(turnFacts(turn));
  return lines;
}
