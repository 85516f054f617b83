import { setPreferences } from '../preferences/preferences-store';
import { t } from '../ui/labels';
import { Select } from '../ui/select';
import { openConnectDialog, useCurrentDeployment, useDeployments } from './deployments-store';
import { routeNames } from './route-names';
import './deployments.css';

const none = '';
const connectAnother = '+';

export function DeploymentPicker() {
  const deployments = useDeployments();
  const current = useCurrentDeployment();
  return (
    <Select
      aria-label={t('Deployment')}
      className="deployment-picker truncate"
      title={current?.address ?? undefined}
      options={[
        ...(current ? [] : [[none, t('No deployment')] as const]),
        ...deployments.map(
          ({ id, name, route }) => [id, `${name} · ${routeNames[route]}`] as const,
        ),
        [connectAnother, t('Connect a deployment…')],
      ]}
      value={current?.id ?? none}
      onChange={(deploymentId) =>
        deploymentId === connectAnother ? openConnectDialog() : setPreferences({ deploymentId })
      }
    />
  );
}
