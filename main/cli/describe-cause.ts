import {
  causeNames,
  experimentNames,
  stepNames,
  type Explanation,
  type QuotedPassage,
} from '#contract/cause';
import { ownerNames } from '#contract/finding';
import { firstFew } from '#contract/phrase';
import { word } from '#contract/word';
import { whereLine } from '../documents/where-line';

const signs = { passed: '✓', failed: '✗', unknown: '?', 'not-reached': '–' };

function quote(heading: string, passage: QuotedPassage | null): string[] {
  if (!passage) return [];
  return ['', `${heading}: ${whereLine(passage.documentName, passage.place)}`, `  ${passage.text}`];
}

export function describeCause(explanation: Explanation): string[] {
  const { cause, basis, owner, steps, unread, experiment, tried } = explanation;
  return [
    `${word(causeNames[cause])} (${basis}). ${word(explanation.message)}`,
    `Next: ${word(explanation.nextStep)} Hand to: ${word(ownerNames[owner])}.`,
    '',
    ...steps.map(
      ({ id, result, evidence }) =>
        `${signs[result]} ${word(stepNames[id])}${evidence ? `. ${word(evidence)}` : ''}`,
    ),
    ...quote('The wrong value is in', explanation.wrong),
    ...quote('The right value is in', explanation.right),
    ...(unread.length > 0 ? ['', `Not searched: ${firstFew(unread).map(word).join(', ')}.`] : []),
    ...(tried ? ['', `Re-run: ${word(tried.result)}`] : []),
    ...(experiment && !tried
      ? ['', `To settle it: ${word(experimentNames[experiment])}, with --rerun.`]
      : []),
  ];
}
