import { ChevronDown, Trash2 } from 'lucide-react';
import type { SuiteListing } from '#contract/suite';
import { reportFormats, type ReportFormat, type SuiteRun } from '#contract/suite-run';
import { call } from '../../bridge';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { dayAndTime } from '#contract/format';
import { EmptyState, Loading } from '../../ui/empty-state';
import { Menu, MenuItem } from '../../ui/menu';
import { attempt } from '../../ui/notices-store';
import { Select } from '../../ui/select';
import { useCall } from '../../loading/use-call';
import { Report } from './report';
import { RunStatus } from './run-status';
import { exportFrom, openRun, useSuites } from '../../suites/suites-store';

async function deleteRun({ id }: SuiteRun): Promise<void> {
  const agreed = await confirm({
    title: 'Delete this run?',
    text: 'Its answers are erased. Baselines that were accepted from it stay.',
    action: 'Delete',
  });
  if (agreed) await call('suites.deleteRun', id);
}

export function ResultsTab({ suite }: { suite: SuiteListing }) {
  const chosen = useSuites();
  const { value: runs, problem } = useCall('suites.runs', suite.id, {
    reloadOn: 'suites.resultsChanged',
  });
  if (problem) return <ProblemBanner problem={problem} />;
  if (!runs) return <Loading>Loading the runs</Loading>;
  const run = runs.find(({ id }) => id === chosen.runId) ?? runs[0];
  if (!run) {
    return (
      <EmptyState title="No runs yet">
        Run the suite after a deploy or a re-ingestion, to see which answers got worse.
      </EmptyState>
    );
  }

  const options = runs.map(({ id, deploymentName, startedAt }, index) => {
    return [id, `Run ${runs.length - index}: ${deploymentName}, ${dayAndTime(startedAt)}`] as const;
  });
  const earlier = options.slice(runs.indexOf(run) + 1);
  const earlierRunId = earlier.find(([id]) => id === chosen.earlierRunId)?.[0] ?? null;
  const query = { runId: run.id, earlierRunId };
  const exportAs = (format: ReportFormat) =>
    attempt(exportFrom(suite.id, () => call('suites.exportReport', { ...query, format })));

  return (
    <div className="stack suite-tab">
      <div className="row">
        <Select aria-label="Shown run" options={options} value={run.id} onChange={openRun} />
        <span className="muted">against</span>
        <Select
          aria-label="Compare with"
          options={[['', 'The baselines'], ...earlier]}
          value={earlierRunId ?? ''}
          onChange={(id) => useSuites.setState({ earlierRunId: id || null })}
        />
        <span className="grow" />
        <Menu
          trigger={
            <Button>
              Export results <ChevronDown aria-hidden />
            </Button>
          }
        >
          {Object.entries(reportFormats).map(([format, { name }]) => (
            <MenuItem key={format} onSelect={() => exportAs(format as ReportFormat)}>
              {name}
            </MenuItem>
          ))}
        </Menu>
        <Button variant="quiet" aria-label="Delete run" onClick={() => attempt(deleteRun(run))}>
          <Trash2 aria-hidden />
        </Button>
      </div>
      <RunStatus suite={suite} run={run} />
      <Report key={`${run.id} ${earlierRunId ?? ''}`} {...query} />
    </div>
  );
}
