import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect } from 'react';
import type { DeploymentEntry } from '#contract/deployment';
import { wholeNumber } from '#contract/format';
import { queriesPerPage, type QueryPage } from '#contract/queries';
import { lookedUpRetentionDays } from '#contract/session';
import { ProblemRemedy } from '../../deployments/problem-remedy';
import { useSignInState } from '../../deployments/sign-in-store';
import { chooseFilesToImport } from '../../importing/import-store';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { EmptyState, Loading } from '../../ui/empty-state';
import { t } from '../../ui/labels';
import { useCall } from '../../loading/use-call';
import { CitizenMatches } from './citizen-matches';
import { turnPage, useQueries } from './queries-store';
import { QueryTable } from './query-table';
import { SearchFields } from './search-fields';

/** Searches the deployment itself, whatever has been swept. */
export function DirectLookup({ deployment }: { deployment: DeploymentEntry }) {
  const text = useQueries((state) => state.filter.text);
  return (
    <div className="screen direct-lookup">
      <p className="muted">
        {t(
          'What citizens asked {name}. A streamed answer is stored in English, even where the citizen read a translation.',
          { name: deployment.name },
        )}
      </p>
      <SearchFields />
      {deployment.has.storedQueries && <CitizenMatches deploymentId={deployment.id} text={text} />}
      <Results deployment={deployment} />
    </div>
  );
}

function Results({ deployment: { id: deploymentId } }: { deployment: DeploymentEntry }) {
  const filter = useQueries((state) => state.filter);
  const searches = useQueries((state) => state.searches);
  const signIn = useSignInState(deploymentId)?.kind;
  const signedOut = signIn === 'signed-out' || signIn === 'waiting';
  const { value: page, ...state } = useCall(
    'queries.search',
    { deploymentId, filter },
    { dependsOn: [searches, signedOut] },
  );

  // Another deployment, or this one after a clean-up, may have fewer pages.
  const pastTheEnd = page !== undefined && page.offset > 0 && page.queries.length === 0;
  useEffect(() => (pastTheEnd ? turnPage(0) : undefined), [pastTheEnd]);

  if (state.problem && !state.loading) {
    return (
      <ProblemBanner problem={state.problem}>
        <ProblemRemedy problem={state.problem} deploymentId={deploymentId}>
          <Button onClick={state.reload}>{t('Try again')}</Button>
          <Button onClick={chooseFilesToImport}>{t('Import a file instead')}</Button>
        </ProblemRemedy>
      </ProblemBanner>
    );
  }
  if (!page || pastTheEnd || (state.loading && page.total === 0)) {
    return <Loading>{t('Searching…')}</Loading>;
  }
  if (page.queries.length === 0) {
    return (
      <div role="status">
        <EmptyState title={t('No stored query was found')}>
          {filter.id
            ? t('This deployment has no query with that id.')
            : t(
                'Only answered queries are listed. One that failed can still be looked up by its id.',
              )}
        </EmptyState>
      </div>
    );
  }
  return (
    <>
      <Pager page={page} loading={state.loading} />
      <div className="query-results" aria-busy={state.loading}>
        <QueryTable deploymentId={deploymentId} queries={page.queries} />
      </div>
      <p className="muted">
        {t('An opened query is kept here for at most {days} days, unless you pin it.', {
          days: lookedUpRetentionDays,
        })}
      </p>
    </>
  );
}

function Pager({ page, loading }: { page: QueryPage & { offset: number }; loading: boolean }) {
  const { offset, total } = page;
  const end = offset + page.queries.length;
  const range = { first: wholeNumber(offset + 1), last: wholeNumber(end), all: wholeNumber(total) };
  return (
    <div className="row">
      <p className="grow muted" role="status">
        {loading ? (
          <Loading>{t('Searching…')}</Loading>
        ) : (
          t('{first}–{last} of {all}, newest first', range)
        )}
      </p>
      <p className="muted query-keys">
        {t('↑ ↓ move · Enter opens · R re-runs beside the original')}
      </p>
      {(offset > 0 || end < total) && (
        <>
          <Button
            disabled={offset === 0}
            onClick={() => turnPage(Math.max(0, offset - queriesPerPage))}
          >
            <ChevronLeft aria-hidden /> {t('Newer')}
          </Button>
          <Button disabled={end >= total} onClick={() => turnPage(end)}>
            {t('Older')} <ChevronRight aria-hidden />
          </Button>
        </>
      )}
    </div>
  );
}
