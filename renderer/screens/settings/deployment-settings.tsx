import { FlaskConical } from 'lucide-react';
import type { DeploymentEntry } from '#contract/deployment';
import { call } from '../../bridge';
import { ExportSettingsButton, ImportSettingsButton } from '../../health/settings-transfer';
import { useCall } from '../../loading/use-call';
import { setPreferences, usePreferences } from '../../preferences/preferences-store';
import { started } from '../../preferences/started';
import { Badge } from '../../ui/badge';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { attempt, notify } from '../../ui/notices-store';
import {
  editDeployment,
  openConnectDialog,
  refreshDeployments,
  useCurrentDeployment,
  useDeployments,
} from '../../deployments/deployments-store';
import { routeNames } from '../../deployments/route-names';
import { t } from '../../ui/labels';

export function DeploymentSettings() {
  const deployments = useDeployments();
  const { value: fileProblem, reload } = useCall('deployments.fileProblem', undefined, {
    reloadOn: 'deployments.changed',
  });
  return (
    <section className="card stack" aria-label={t('Deployments')}>
      <div className="row">
        <h2 className="grow">{t('Deployments')}</h2>
        <ImportSettingsButton />
        <Button variant="primary" onClick={openConnectDialog}>
          {t('Connect a deployment')}
        </Button>
      </div>
      {fileProblem && (
        <ProblemBanner problem={fileProblem}>
          <div>
            <Button onClick={() => attempt(refreshDeployments().then(reload))}>
              {t('Read it again')}
            </Button>
          </div>
        </ProblemBanner>
      )}
      <ul className="plain-list deployment-list">
        {deployments.map((deployment) => (
          <DeploymentRow key={deployment.id} {...deployment} />
        ))}
      </ul>
    </section>
  );
}

function DeploymentRow({ id, name, address, route, demo }: DeploymentEntry) {
  const current = useCurrentDeployment()?.id === id;
  const provided = started.policy.deployments.some((each) => each.id === id);
  return (
    <li className="row" aria-label={name}>
      <div className="deployment-summary">
        <div className="row">
          <h3 dir="auto">{name}</h3>
          {current && <Badge tone="good">{t('Current')}</Badge>}
          {provided && <Badge tone="accent">{t('Set by policy')}</Badge>}
          {demo && (
            <Badge tone="accent" icon={FlaskConical}>
              {t('Invented data')}
            </Badge>
          )}
        </div>
        <p className="muted">
          {address ?? t('Runs on this computer')} · {routeNames[route]}
        </p>
      </div>
      <div className="row">
        {!current && (
          <Button onClick={() => setPreferences({ deploymentId: id })}>{t('Use')}</Button>
        )}
        <Button onClick={() => editDeployment(id)}>{t('Edit')}</Button>
        <ExportSettingsButton deploymentId={id} />
        {!demo && !provided && (
          <Button variant="danger" onClick={() => attempt(remove(id, name))}>
            {t('Remove')}
          </Button>
        )}
      </div>
    </li>
  );
}

async function remove(id: string, name: string): Promise<void> {
  const agreed = await confirm({
    title: t('Remove {name}?', { name }),
    text: t('You are signed out of it, and its settings are deleted. Its recorded sessions stay.'),
    action: t('Remove deployment'),
    erases: true,
  });
  if (!agreed) return;
  notify(t('Signing out of {name}, and removing it…', { name }));
  await call('deployments.remove', id);
  if (usePreferences.getState().deploymentId === id) setPreferences({ deploymentId: null });
}
