import { useState } from 'react';
import { fileSize, wholeNumber } from '#contract/format';
import type { StoredData } from '#contract/protection';
import { word } from '#contract/word';
import { useCall } from '../../loading/use-call';
import { usePreferences } from '../../preferences/preferences-store';
import { EncryptionPanel } from '../../encryption/encryption-panel';
import { useLock } from '../../encryption/locked-folder';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Loading } from '../../ui/empty-state';
import { Facts } from '../../ui/facts';
import { t } from '../../ui/labels';
import { AccessLogDialog } from './access-log-dialog';
import { EraseDialog } from './erase-dialog';
import { RetentionField } from './retention-field';

export function DataSettings() {
  const [dialog, setDialog] = useState<'erase' | 'log' | null>(null);
  const retentionDays = usePreferences((preferences) => preferences.retentionDays);
  const { value, problem, loading, reload } = useCall('protection.stored', undefined, {
    reloadOn: 'sessions.changed',
    dependsOn: retentionDays,
  });
  const isLocked = useLock() !== undefined;
  function close() {
    setDialog(null);
    reload();
  }
  return (
    <section className="card stack" aria-label={t('Stored data')}>
      <div className="row">
        <h2 className="grow">{t('Stored data')}</h2>
        <Button disabled={isLocked} onClick={() => setDialog('log')}>
          {t('Access log…')}
        </Button>
        <Button disabled={isLocked} onClick={() => setDialog('erase')}>
          {t('Erase a citizen’s data…')}
        </Button>
      </div>
      <EncryptionPanel />
      {problem && !isLocked && <ProblemBanner problem={problem} />}
      <div className="retention">
        <RetentionField />
      </div>
      {loading && !value && <Loading>{t('Counting what is stored…')}</Loading>}
      {value && <Holdings {...value} />}
      {dialog === 'log' && <AccessLogDialog onClose={close} />}
      {dialog === 'erase' && <EraseDialog onClose={close} />}
    </section>
  );
}

const Holdings = ({ holdings, sessionsBytes, documentsBytes }: StoredData) => (
  <>
    <table className="table holdings" aria-label={t('What is stored')}>
      <thead>
        <tr>
          <th scope="col">{t('What')}</th>
          <th scope="col">{t('How many')}</th>
          <th scope="col">{t('Kept for')}</th>
        </tr>
      </thead>
      <tbody>
        {holdings.map(({ kind, label, count, kept }) => (
          <tr key={kind}>
            <th scope="row">{word(label)}</th>
            <td>{wholeNumber(count)}</td>
            <td className="muted">{word(kept)}</td>
          </tr>
        ))}
      </tbody>
    </table>
    <Facts
      of={{
        [t('Size of all this')]: fileSize(sessionsBytes),
        [t('Index of documents')]: t('{documentsBytes}, kept until you clear it in Documents', {
          documentsBytes: fileSize(documentsBytes),
        }),
      }}
    />
  </>
);
