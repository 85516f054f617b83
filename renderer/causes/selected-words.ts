import { longestComplaint } from '#contract/cause';

/** The words that are selected in a turn's answer, or '' where the selection lies elsewhere. */
export function selectedWords(turnId: string): string {
  const selection = getSelection();
  const answer = document.querySelector(`[data-turn="${CSS.escape(turnId)}"] .markdown`);
  if (!selection || !answer?.contains(selection.anchorNode)) return '';
  return selection.toString().replace(/\s+/g, ' ').trim().slice(0, longestComplaint);
}
