import { Trash2 } from 'lucide-react';
import type { SuiteListing } from '#contract/suite';
import type { SuiteRun } from '#contract/suite-run';
import { call } from '../../bridge';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { dayAndTime } from '#contract/format';
import { EmptyState, Loading } from '../../ui/empty-state';
import { attempt } from '../../ui/notices-store';
import { Select } from '../../ui/select';
import { useCall } from '../../loading/use-call';
import { ExportMenu } from './export-menu';
import { Report } from './report';
import { RunStatus } from './run-status';
import { openRun, useSuites } from '../../suites/suites-store';
import { t } from '../../ui/labels';

async function deleteRun({ id }: SuiteRun): Promise<void> {
  const agreed = await confirm({
    title: t('Delete this run?'),
    text: t('Its answers are erased. Baselines that were accepted from it stay.'),
    action: t('Delete'),
    erases: true,
  });
  if (agreed) await call('suites.deleteRun', id);
}

export function ResultsTab({ suite }: { suite: SuiteListing }) {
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

  return (
    <div className="stack suite-tab">
      <div className="row run-choosers">
        <Select aria-label={t('Shown run')} options={options} value={run.id} onChange={openRun} />
        <span className="muted">{t('against')}</span>
        <Select
          aria-label={t('Compare with')}
          options={[['', t('The baselines')], ...earlier]}
          value={earlierRunId ?? ''}
          onChange={(id) => useSuites.setState({ earlierRunId: id || null })}
        />
        <span className="grow" />
        <ExportMenu suiteId={suite.id} query={query} />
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
