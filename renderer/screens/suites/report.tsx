import { useEffect, useMemo, useRef } from 'react';
import { resultStatuses, type QuestionResult } from '#contract/suite-run';
import { describeCounts, describeGroup } from '#contract/suite-wording';
import { word } from '#contract/word';
import { call } from '../../bridge';
import { Badge } from '../../ui/badge';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { Loading } from '../../ui/empty-state';
import { announce, attempt, notify } from '../../ui/notices-store';
import { useCall } from '../../loading/use-call';
import { ResultPlots } from './result-plots';
import { ResultTable } from './result-table';
import { useSuites } from '../../suites/suites-store';
import { t } from '../../ui/labels';

const mostSymptoms = 12;

async function accept(runId: string, results: QuestionResult[]): Promise<void> {
  const agreed = await confirm({
    title: t('Accept new baselines for {count, plural, one {# question} other {# questions}}?', {
      count: results.length,
    }),
    text: t(
      'This run’s complete answers replace the baselines (of repeated answers, the soundest), and the proposed checks follow them. Checks that you wrote stay as they are.',
    ),
    action: t('Accept'),
  });
  if (!agreed) return;
  const accepted = await call('suites.accept', { runId, keys: results.map(({ key }) => key) });
  const rest = results.length - accepted;
  notify(
    rest > 0
      ? t(
          'Accepted {count, plural, one {# baseline} other {# baselines}}; {rest, plural, one {# question} other {# questions}} had no complete answer',
          { count: accepted, rest },
        )
      : t('Accepted {count, plural, one {# baseline} other {# baselines}}', { count: accepted }),
  );
}

export function Report(query: { runId: string; earlierRunId: string | null }) {
  const { value: report, problem } = useCall('suites.report', query, {
    reloadOn: 'suites.resultsChanged',
  });
  const chosenId = useSuites((state) => state.symptomId);
  const symptomId = report?.groups.find(({ id }) => id === chosenId)?.id;
  const shown = useMemo(
    () =>
      report?.results.filter(
        ({ symptoms }) => !symptomId || symptoms.some(({ id }) => id === symptomId),
      ) ?? [],
    [report, symptomId],
  );

  const wasRunning = useRef(false);
  useEffect(() => {
    if (!report) return;
    if (wasRunning.current && !report.run.running) announce(describeCounts(report.counts));
    wasRunning.current = report.run.running;
  }, [report]);

  if (problem) return <ProblemBanner problem={problem} />;
  if (!report) return <Loading>{t('Judging the answers')}</Loading>;
  const { run, decision, counts, groups, results } = report;
  const answered = shown.filter(({ answers }) => answers > 0);
  return (
    <>
      <section className="stack" aria-label={t('Summary')}>
        <div className="row">
          <h2 className="grow suite-counts">{describeCounts(counts)}</h2>
          <Button
            disabled={answered.length === 0}
            onClick={() => attempt(accept(run.id, answered))}
          >
            {symptomId ? t('Accept these as baselines') : t('Accept all as baselines')}
          </Button>
        </div>
        {!run.running && run.answered === run.total && (
          <p className="row">
            <Badge tone={decision.passed ? 'good' : 'fault'}>
              {decision.passed ? t('Pass') : t('No pass')}
            </Badge>
            {word(decision.reason)}
          </p>
        )}
        {run.reworded > 0 && (
          <p className="muted">
            {t(
              'Left out: {count, plural, one {# question} other {# questions}} reworded since this run began.',
              { count: run.reworded },
            )}
          </p>
        )}
        {groups.length > 0 && (
          <ul className="plain-list row" aria-label={t('Symptoms')}>
            {groups.slice(0, mostSymptoms).map((group) => (
              <li key={group.id} className="suite-symptom">
                <button
                  className="badge"
                  data-tone={resultStatuses[group.status].tone}
                  title={t('Show only these')}
                  aria-pressed={group.id === symptomId}
                  onClick={() =>
                    useSuites.setState({ symptomId: group.id === symptomId ? null : group.id })
                  }
                >
                  <span className="truncate">{describeGroup(group)}</span>
                </button>
              </li>
            ))}
            {groups.length > mostSymptoms && (
              <li className="muted">
                {t('and {count, plural, one {# other symptom} other {# other symptoms}}', {
                  count: groups.length - mostSymptoms,
                })}
              </li>
            )}
          </ul>
        )}
      </section>
      <ResultTable results={shown} onAccept={(result) => attempt(accept(run.id, [result]))} />
      <ResultPlots
        results={results}
        before={query.earlierRunId ? t('Earlier run') : t('Baseline')}
      />
    </>
  );
}
