import { Ellipsis } from 'lucide-react';
import { describeWait } from '#contract/batch-wording';
import type { IndexProgress, Overview } from '#contract/documents';
import { dayAndTime } from '#contract/format';
import { call } from '../../bridge';
import { ProblemRemedy } from '../../deployments/problem-remedy';
import { useCall } from '../../loading/use-call';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Loading } from '../../ui/empty-state';
import { t } from '../../ui/labels';
import { Menu, MenuItem } from '../../ui/menu';
import { attempt } from '../../ui/notices-store';
import { chooseFolder, clearIndex, stopUpdate, updateIndex } from './index-actions';

function Progress({ progress: { done, toRead, wait } }: { progress: IndexProgress }) {
  if (toRead === null)
    return <Loading>{wait ? describeWait(wait) : t('Listing the documents…')}</Loading>;
  return (
    <>
      <progress aria-label={t('Documents read')} value={done} max={toRead} />{' '}
      {t('{done, number} of {toRead, number} read.', { done, toRead })} {wait && describeWait(wait)}
    </>
  );
}

function summaryOf({ documents, listedAt }: Overview): string {
  if (listedAt === null) return t('The documents have not been listed yet.');
  const read = documents.filter(({ reading }) => reading === 'read').length;
  return t('{read, number} of {count, number} can be searched. Listed {date}.', {
    read,
    count: documents.length,
    date: dayAndTime(listedAt),
  });
}

export function IndexBar({
  deploymentId: id,
  overview,
}: {
  deploymentId: string;
  overview: Overview;
}) {
  const { folder, documents } = overview;
  const { value: status } = useCall('documents.status', id, {
    reloadOn: 'documents.progressed',
    dependsOn: folder,
  });
  const running = status?.problem === null;
  const isUnfinished = documents.some(({ reading }) => reading === 'waiting');
  return (
    <>
      <div className="row index-bar">
        <h1>{t('Documents')}</h1>
        <p className="grow muted">
          {folder !== null && (
            <>
              <bdi>{folder}</bdi> ·{' '}
            </>
          )}
          {running ? <Progress progress={status.progress} /> : summaryOf(overview)}
        </p>
        <Button onClick={() => attempt(running ? stopUpdate(id) : updateIndex(id))}>
          {running ? t('Stop') : isUnfinished ? t('Resume') : t('Update')}
        </Button>
        <Menu
          trigger={
            <Button aria-label={t('More about the index')}>
              <Ellipsis aria-hidden />
            </Button>
          }
        >
          <MenuItem onSelect={() => attempt(chooseFolder(id))}>
            {t('Use a folder of documents…')}
          </MenuItem>
          {folder !== null && (
            <MenuItem onSelect={() => attempt(call('documents.leaveFolder', id))}>
              {t('Stop using the folder')}
            </MenuItem>
          )}
          <MenuItem onSelect={() => attempt(clearIndex(id))}>{t('Clear the index…')}</MenuItem>
        </Menu>
      </div>
      {status?.problem && (
        <ProblemBanner problem={status.problem}>
          <ProblemRemedy problem={status.problem} deploymentId={id}>
            <Button onClick={() => attempt(chooseFolder(id))}>
              {t('Use a folder of documents…')}
            </Button>
          </ProblemRemedy>
        </ProblemBanner>
      )}
    </>
  );
}
