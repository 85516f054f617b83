import { Square } from 'lucide-react';
import { describeWait } from '#contract/batch-wording';
import type { IndexProgress } from '#contract/documents';
import type { SavedTurn } from '#contract/session';
import { word } from '#contract/word';
import { useCall } from '../loading/use-call';
import { useTurnDeployment } from '../turns/use-turn-deployment';
import { Button } from '../ui/button';
import { Loading } from '../ui/empty-state';
import { t } from '../ui/labels';
import { stopEnquiry, type Work } from './enquiry-store';

function describeIndexing({ toRead, done, wait }: IndexProgress): string {
  if (wait) return word(describeWait(wait));
  if (toRead === null) return t('Listing the documents…');
  return t('Reading the documents: {done, number} of {toRead, number}', { done, toRead });
}

export function EnquiryProgress({ turn, work }: { turn: SavedTurn; work: Work }) {
  const deployment = useTurnDeployment(turn);
  const { value: index } = useCall(
    'documents.status',
    work === 'finding' && deployment ? deployment.id : null,
    { reloadOn: 'documents.progressed' },
  );
  const progress = index && !index.problem ? index.progress : null;
  const otherwise = work === 'finding' ? t('Looking for the cause…') : t('Waiting for the answer…');
  return (
    <div className="row">
      <Button variant="pill" onClick={() => stopEnquiry(turn.id)}>
        <Square aria-hidden /> {t('Stop')}
      </Button>
      <span role="status">
        <Loading>{progress ? describeIndexing(progress) : otherwise}</Loading>
      </span>
      {progress?.toRead ? (
        <progress aria-label={t('Documents read')} value={progress.done} max={progress.toRead} />
      ) : null}
    </div>
  );
}
