import type { DeploymentEntry } from '#contract/deployment';
import { openConnectDialog, useCurrentDeployment } from '../../deployments/deployments-store';
import { useCall } from '../../loading/use-call';
import { useSweep } from '../../sweep/sweep-store';
import { Button } from '../../ui/button';
import { EmptyState, Loading } from '../../ui/empty-state';
import { t } from '../../ui/labels';
import { Tabs } from '../../ui/tabs';
import { DirectLookup } from './direct-lookup';
import { Overview } from './overview/overview';
import './queries.css';
import { SweptList } from './swept/swept-list';

export default function QueriesScreen() {
  const deployment = useCurrentDeployment();
  if (deployment) return <Queries key={deployment.id} deployment={deployment} />;
  return (
    <div className="screen">
      <h1>{t('Queries')}</h1>
      <EmptyState
        title={t('No deployment yet')}
        actions={<Button onClick={() => openConnectDialog()}>{t('Connect a deployment')}</Button>}
      >
        {t(
          'Stored queries are read from a GENIE.AI deployment, with an account that has the role “admin”.',
        )}
      </EmptyState>
    </div>
  );
}

function Queries({ deployment }: { deployment: DeploymentEntry }) {
  const { id, has } = deployment;
  const { value: summary, ...state } = useCall('sweep.summary', id, { reloadOn: 'sweep.changed' });
  const source = useSweep((sweep) => sweep.source);
  const lookup = <DirectLookup deployment={deployment} />;
  if (state.loading) {
    return (
      <div className="screen">
        <h1 className="visually-hidden">{t('Queries')}</h1>
        <div className="empty-state sweep-counting" role="status">
          <h2>
            <Loading>{t('Counting the swept answers…')}</Loading>
          </h2>
          <p>
            {t('A large sweep takes a few seconds. Nothing is read from the deployment again.')}
          </p>
        </div>
      </div>
    );
  }
  return (
    <div className="queries">
      <h1 className="visually-hidden">{t('Queries')}</h1>
      {has.storedQueries && (
        <Overview deploymentId={id} summary={summary} problem={state.problem} />
      )}
      <div className="query-lists">
        {summary ? (
          <Tabs
            flush
            label={t('Where to search')}
            titles={{ swept: t('Swept answers'), lookup: t('Look up on the deployment') }}
            selected={source ?? 'swept'}
            onSelect={(chosen) => useSweep.setState({ source: chosen })}
            panels={{ swept: <SweptList deploymentId={id} summary={summary} />, lookup }}
          />
        ) : (
          lookup
        )}
      </div>
    </div>
  );
}
