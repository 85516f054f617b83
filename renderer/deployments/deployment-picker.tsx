import { setPreferences } from '../preferences/preferences-store';
import { Select } from '../ui/select';
import { openConnectDialog, useCurrentDeployment, useDeployments } from './deployments-store';
import './deployments.css';

const none = '';
const connectAnother = '+';

export function DeploymentPicker() {
  const deployments = useDeployments();
  const current = useCurrentDeployment();
  return (
    <Select
      aria-label="Deployment"
      className="deployment-picker truncate"
      title={current?.address ?? undefined}
      options={[
        ...(current ? [] : [[none, 'No deployment'] as const]),
        ...deployments.map(({ id, name, route }) => [id, `${name} · ${route} route`] as const),
        [connectAnother, 'Connect a deployment…'],
      ]}
      value={current?.id ?? none}
      onChange={(deploymentId) =>
        deploymentId === connectAnother ? openConnectDialog() : setPreferences({ deploymentId })
      }
    />
  );
}
