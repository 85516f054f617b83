import { Ellipsis, Play } from 'lucide-react';
import { useState } from 'react';
import type { SuiteListing } from '#contract/suite';
import { call } from '../../bridge';
import { Button } from '../../ui/button';
import { Menu, MenuItem } from '../../ui/menu';
import { attempt } from '../../ui/notices-store';
import { Tabs } from '../../ui/tabs';
import { NameDialog } from '../../suites/name-dialog';
import { QuestionsTab } from './questions-tab';
import { ResultsTab } from './results-tab';
import { RunDialog } from './run-dialog';
import { deleteSuite, exportFrom, useSuites } from '../../suites/suites-store';
import { t } from '../../ui/labels';

const tabTitles = { Questions: t('Questions'), Results: t('Results') };

export function SuiteView({ suite }: { suite: SuiteListing }) {
  const tab = useSuites((state) => state.tab);
  const [dialog, setDialog] = useState<'run' | 'rename' | null>(null);
  const close = () => setDialog(null);
  const { id, name, questionCount } = suite;
  return (
    <>
      <header className="row">
        <h1 className="grow truncate">
          <bdi>{name}</bdi>
        </h1>
        <Menu
          trigger={
            <Button aria-label={t('Suite actions')}>
              <Ellipsis aria-hidden />
            </Button>
          }
        >
          <MenuItem onSelect={() => setDialog('rename')}>{t('Rename')}</MenuItem>
          <MenuItem
            disabled={questionCount === 0}
            onSelect={() => attempt(exportFrom(id, () => call('suites.export', { id, name })))}
          >
            {t('Export suite file')}
          </MenuItem>
          <MenuItem onSelect={() => attempt(deleteSuite(suite))}>{t('Delete suite')}</MenuItem>
        </Menu>
        <Button variant="primary" disabled={questionCount === 0} onClick={() => setDialog('run')}>
          <Play aria-hidden /> {t('Run')}
        </Button>
      </header>
      <Tabs
        titles={tabTitles}
        label={t('Suite')}
        selected={tab}
        onSelect={(selected) => useSuites.setState({ tab: selected })}
        panels={{ Questions: <QuestionsTab suiteId={id} />, Results: <ResultsTab suite={suite} /> }}
      />
      {dialog === 'run' && <RunDialog suite={suite} onClose={close} />}
      {dialog === 'rename' && <NameDialog suite={suite} onClose={close} />}
    </>
  );
}
