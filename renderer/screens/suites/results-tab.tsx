import { ChevronDown, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { SuiteListing } from '#contract/suite';
import { reportFormats, type ReportFormat, type SuiteRun } from '#contract/suite-run';
import { call } from '../../bridge';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { dayAndTime } from '#contract/format';
import { word } from '#contract/word';
import { EmptyState, Loading } from '../../ui/empty-state';
import { Menu, MenuItem } from '../../ui/menu';
import { attempt } from '../../ui/notices-store';
import { Select } from '../../ui/select';
import { useCall } from '../../loading/use-call';
import { ExportLanguage, pageLanguage } from '../../preferences/export-language';
import { Report } from './report';
import { RunStatus } from './run-status';
import { exportFrom, openRun, useSuites } from '../../suites/suites-store';
import { t } from '../../ui/labels';

async function deleteRun({ id }: SuiteRun): Promise<void> {
  const agreed = await confirm({
    title: t('Delete this run?'),
    text: t('Its answers are erased. Baselines that were accepted from it stay.'),
    action: t('Delete'),
  });
  if (agreed) await call('suites.deleteRun', id);
}

export function ResultsTab({ suite }: { suite: SuiteListing }) {
  const [language, setLanguage] = useState(pageLanguage);
  const chosen = useSuites();
  const { value: runs, problem } = useCall('suites.runs', suite.id, {
    reloadOn: 'suites.resultsChanged',
  });
  if (problem) return <ProblemBanner problem={problem} />;
  if (!runs) return <Loading>{t('Loading the runs')}</Loading>;
  const run = runs.find(({ id }) => id === chosen.runId) ?? runs[0];
  if (!run) {
    return (
      <EmptyState title={t('No runs yet')}>
        {t('Run the suite after a deploy or a re-ingestion, to see which answers got worse.')}
      </EmptyState>
    );
  }

  const options = runs.map(({ id, deploymentName, startedAt }, index) => {
    return [
      id,
      t('Run {count}: {deploymentName}, {date}', {
        count: runs.length - index,
        deploymentName,
        date: dayAndTime(startedAt),
      }),
    ] as const;
  });
  const earlier = options.slice(runs.indexOf(run) + 1);
  const earlierRunId = earlier.find(([id]) => id === chosen.earlierRunId)?.[0] ?? null;
  const query = { runId: run.id, earlierRunId };
  const exportAs = (format: ReportFormat) =>
    attempt(
      exportFrom(suite.id, () => call('suites.exportReport', { ...query, format, language })),
    );

  return (
    <div className="stack suite-tab">
      <div className="row">
        <Select aria-label={t('Shown run')} options={options} value={run.id} onChange={openRun} />
        <span className="muted">{t('against')}</span>
        <Select
          aria-label={t('Compare with')}
          options={[['', t('The baselines')], ...earlier]}
          value={earlierRunId ?? ''}
          onChange={(id) => useSuites.setState({ earlierRunId: id || null })}
        />
        <span className="grow" />
        <div className="row">
          <ExportLanguage value={language} onChange={setLanguage} />
          <Menu
            trigger={
              <Button>
                {t('Export results')} <ChevronDown aria-hidden />
              </Button>
            }
          >
            {Object.entries(reportFormats).map(([format, { name }]) => (
              <MenuItem key={format} onSelect={() => exportAs(format as ReportFormat)}>
                {word(name)}
              </MenuItem>
            ))}
          </Menu>
        </div>
        <Button
          variant="quiet"
          aria-label={t('Delete run')}
          onClick={() => attempt(deleteRun(run))}
        >
          <Trash2 aria-hidden />
        </Button>
      </div>
      <RunStatus suite={suite} run={run} />
      <Report key={`${run.id} ${earlierRunId ?? ''}`} {...query} />
    </div>
  );
}
