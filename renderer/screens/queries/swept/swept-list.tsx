import { useState } from 'react';
import { typedQueryId } from '#contract/queries';
import type { Selection, SweepSummary } from '#contract/sweep';
import { useCall } from '../../../loading/use-call';
import { clearSelection, useSweep } from '../../../sweep/sweep-store';
import { ProblemBanner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { EmptyState, Loading } from '../../../ui/empty-state';
import { t } from '../../../ui/labels';
import { CitizenMatches } from '../citizen-matches';
import { lookUp } from '../queries-store';
import { AnswerTable } from './answer-table';
import { Filters } from './filters';
import { SuiteDialog } from './suite-dialog';
import './swept.css';

export function SweptList({
  deploymentId,
  summary,
}: {
  deploymentId: string;
  summary: SweepSummary;
}) {
  const focus = useSweep(({ focus }) => (focus?.deploymentId === deploymentId ? focus : null));
  const filters = useSweep((sweep) => sweep.filters);
  const [makingSuite, setMakingSuite] = useState(false);
  const selection: Selection = { period: summary.period, ...focus?.selection, ...filters };
  const { value: keys, ...state } = useCall(
    'sweep.select',
    { deploymentId, selection },
    { reloadOn: 'sweep.changed' },
  );
  const { text } = filters;
  const count = keys?.length ?? 0;

  return (
    <div className="swept-list">
      <Filters summary={summary} focus={focus} />
      <CitizenMatches deploymentId={deploymentId} text={text} />
      {state.problem && <ProblemBanner problem={state.problem} />}
      {!keys && state.loading && <Loading>{t('Searching…')}</Loading>}
      {keys?.length === 0 &&
        (focus || Object.keys(filters).length > 0 ? (
          <NoMatch text={text} />
        ) : (
          <EmptyState
            title={
              summary.isWhole
                ? t('No answers in this period')
                : t('Answers appear here as they are read')
            }
          />
        ))}
      {keys && count > 0 && (
        <>
          <AnswerTable
            key={JSON.stringify([focus?.label, filters])}
            deploymentId={deploymentId}
            keys={keys}
            byStaff={selection.byStaff === true}
            summary={summary}
          />
          <div className="row muted">
            <p className="grow" role="status" aria-busy={state.loading}>
              {summary.isWhole
                ? t('{count, plural, one {# answer} other {# answers}}, newest first', { count })
                : t('{count, plural, one {# answer} other {# answers}} of a partial sweep', {
                    count,
                  })}
            </p>
            <Button variant="link" onClick={() => setMakingSuite(true)}>
              {t('Make a suite…')}
            </Button>
          </div>
        </>
      )}
      {makingSuite && (
        <SuiteDialog
          deploymentId={deploymentId}
          selection={selection}
          onClose={() => setMakingSuite(false)}
        />
      )}
    </div>
  );
}

const NoMatch = ({ text }: { text?: string }) => (
  <EmptyState
    title={t('No swept answer matches')}
    actions={
      <>
        <Button onClick={clearSelection}>{t('Show all answers')}</Button>
        {text && !text.includes('@') && (
          <Button onClick={() => lookUp({ text: typedQueryId(text) })}>
            {t('Look it up on the deployment')}
          </Button>
        )}
      </>
    }
  >
    {t('Only the answers that a sweep has read are searched here.')}
  </EmptyState>
);
