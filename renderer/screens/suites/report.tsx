import { useEffect, useMemo, useRef } from 'react';
import { describeCounts, describeGroup, resultStatuses } from '#contract/suite-run';
import type { QuestionResult } from '#contract/suite-run';
import { counted } from '#contract/wording';
import { call } from '../../bridge';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { Loading } from '../../ui/empty-state';
import { announce, attempt, notify } from '../../ui/notices-store';
import { useCall } from '../../loading/use-call';
import { ResultPlots } from './result-plots';
import { ResultTable } from './result-table';
import { useSuites } from '../../suites/suites-store';

const mostCauses = 12;

async function accept(runId: string, results: QuestionResult[]): Promise<void> {
  const agreed = await confirm({
    title: `Accept new baselines for ${counted(results.length, 'question')}?`,
    text: 'This run’s complete answers replace the baselines, and the proposed checks follow them. Checks that you wrote stay as they are.',
    action: 'Accept',
  });
  if (!agreed) return;
  const accepted = await call('suites.accept', { runId, keys: results.map(({ key }) => key) });
  const rest = results.length - accepted;
  const left = rest > 0 ? `; ${counted(rest, 'question')} had no complete answer` : '';
  notify(`Accepted ${counted(accepted, 'baseline')}${left}`);
}

export function Report(query: { runId: string; earlierRunId: string | null }) {
  const { value: report, problem } = useCall('suites.report', query, {
    reloadOn: 'suites.resultsChanged',
  });
  const chosenCause = useSuites((state) => state.cause);
  const cause = report?.groups.find((group) => group.cause === chosenCause)?.cause;
  const shown = useMemo(
    () => report?.results.filter(({ causes }) => !cause || causes.includes(cause)) ?? [],
    [report, cause],
  );

  const wasRunning = useRef(false);
  useEffect(() => {
    if (!report) return;
    if (wasRunning.current && !report.run.running) announce(describeCounts(report.counts));
    wasRunning.current = report.run.running;
  }, [report]);

  if (problem) return <ProblemBanner problem={problem} />;
  if (!report) return <Loading>Judging the answers</Loading>;
  const { run, counts, groups, results } = report;
  const answered = shown.filter(({ turn }) => turn);
  return (
    <>
      <section className="stack" aria-label="Summary">
        <div className="row">
          <h2 className="grow suite-counts">{describeCounts(counts)}</h2>
          <Button
            disabled={answered.length === 0}
            onClick={() => attempt(accept(run.id, answered))}
          >
            {cause ? 'Accept these as baselines' : 'Accept all as baselines'}
          </Button>
        </div>
        {groups.length > 0 && (
          <ul className="plain-list row" aria-label="Causes">
            {groups.slice(0, mostCauses).map((group) => (
              <li key={group.cause} className="suite-cause">
                <button
                  className="badge"
                  data-tone={resultStatuses[group.status].tone}
                  title="Show only these"
                  aria-pressed={group.cause === cause}
                  onClick={() =>
                    useSuites.setState({ cause: group.cause === cause ? null : group.cause })
                  }
                >
                  <span className="truncate">{describeGroup(group)}</span>
                </button>
              </li>
            ))}
            {groups.length > mostCauses && (
              <li className="muted">and {counted(groups.length - mostCauses, 'other cause')}</li>
            )}
          </ul>
        )}
      </section>
      <ResultTable results={shown} onAccept={(result) => attempt(accept(run.id, [result]))} />
      <ResultPlots results={results} before={query.earlierRunId ? 'Earlier run' : 'Baseline'} />
    </>
  );
}
