import { setPreferences } from '../shell/preferences-store';
import { Select } from '../ui/select';
import { useCurrentDeployment, useDeployments } from './deployments-store';

export function DeploymentPicker() {
  const deployments = useDeployments((state) => state.deployments);
  return (
    <Select
      aria-label="Deployment"
      options={deployments.map(({ id, name }) => [id, name])}
      value={useCurrentDeployment()?.id ?? ''}
      onChange={(deploymentId) => setPreferences({ deploymentId })}
    />
  );
}
