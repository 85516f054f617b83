import { useState } from 'react';
import { call } from '../../bridge';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { EmptyState, Loading } from '../../ui/empty-state';
import { LockedNotice, useLock } from '../../encryption/locked-folder';
import { useCall } from '../../loading/use-call';
import { NameDialog } from '../../suites/name-dialog';
import { useAction } from '../../ui/use-action';
import { ImportDialog } from './import-dialog';
import { SuiteView } from './suite-view';
import { openSuite, useSuites } from '../../suites/suites-store';
import { t } from '../../ui/labels';
import './suites.css';

export default function SuitesScreen() {
  const suiteId = useSuites((state) => state.suiteId);
  const { value: suites, problem } = useCall('suites.list', undefined, {
    reloadOn: 'suites.changed',
  });
  const isLocked = useLock() !== undefined;
  const [naming, setNaming] = useState(false);
  const [file, setFile] = useState<string | null>(null);
  const choosing = useAction(() => call('suites.chooseFile'), setFile);
  const suite = suites?.find(({ id }) => id === suiteId) ?? suites?.[0];

  return (
    <div className="suites">
      <section className="suite-list" aria-label={t('Suites')}>
        <div className="row">
          <h2 className="eyebrow grow">{t('Suites')}</h2>
          <Button onClick={() => choosing.run()}>{t('Import')}</Button>
          <Button onClick={() => setNaming(true)}>{t('New')}</Button>
        </div>
        <ul className="plain-list">
          {suites?.map(({ id, name, questionCount }) => (
            <li key={id}>
              <button
                className="session-item"
                aria-current={id === suite?.id}
                onClick={() => openSuite(id)}
              >
                <div className="session-item-title truncate">
                  <bdi>{name}</bdi>
                </div>
                <div className="muted">
                  {t('{count, plural, one {# question} other {# questions}}', {
                    count: questionCount,
                  })}
                </div>
              </button>
            </li>
          ))}
        </ul>
      </section>
      <div className="suite">
        <LockedNotice />
        {!suites && !problem && (
          <div className="empty-state">
            <Loading>{t('Opening…')}</Loading>
          </div>
        )}
        {problem && <ProblemBanner problem={problem} />}
        {choosing.problem && <ProblemBanner problem={choosing.problem} />}
        {suite && <SuiteView key={suite.id} suite={suite} />}
        {suites?.length === 0 && !isLocked && (
          <EmptyState
            title={t('No suites yet')}
            actions={
              <Button variant="primary" onClick={() => choosing.run()}>
                {t('Choose a file of questions…')}
              </Button>
            }
          >
            {t(
              'A suite asks its questions again after a deploy, and shows which answers got worse. Use “Pin to suite” under a good answer, or import a workbook, a CSV sheet, a list of questions, a GENIE.AI gold set or a suite file.',
            )}
          </EmptyState>
        )}
      </div>
      {file && <ImportDialog file={file} onClose={() => setFile(null)} />}
      {naming && <NameDialog onClose={() => setNaming(false)} />}
    </div>
  );
}
