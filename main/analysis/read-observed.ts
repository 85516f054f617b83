import type { Recording } from '#contract/recording';
import { savedSupport } from '#contract/saved-support';
import type { Turn } from '#contract/turn';
import { withMaskedFindings } from './masked-findings';
import { readTurn } from './read-turn';
import { withSupport } from './support/with-support';

interface Observed {
  recording: Recording;
  attachments: Record<string, unknown>;
}

/** All that the console knows of a turn, from its recording and what was saved beside it. */
export const readObserved = ({ recording, attachments }: Observed): Turn =>
  withSupport(withMaskedFindings(readTurn(recording), attachments), savedSupport(attachments));
