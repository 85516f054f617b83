import type { SavedTurn } from '#contract/session';
import { canBeChecked } from '#contract/support';
import { t } from '../ui/labels';
import { useKeptFocus } from '../ui/use-kept-focus';
import { CauseEvidence } from './cause-evidence';
import { SupportEvidence } from './support-evidence';
import './causes.css';
import { useExplanation } from './use-explanation';

const focusHomes = ['summary'];

export function EvidenceTab({ turn }: { turn: SavedTurn }) {
  const explanation = useExplanation(turn);
  const tab = useKeptFocus<HTMLDivElement>(focusHomes);
  return (
    <div ref={tab} className="stack evidence">
      {explanation ? (
        <CauseEvidence turn={turn} explanation={explanation} />
      ) : (
        <p className="muted">
          {t(
            'If the answer is wrong, press “This is wrong” under it. The console then follows the right answer from the documents to the citizen, and shows here where it was lost.',
          )}
        </p>
      )}
      {canBeChecked(turn) && <SupportEvidence turn={turn} />}
    </div>
  );
}
