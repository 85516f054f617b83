import type { TurnPlace } from '#contract/session';
import { useCurrentDeployment, useDeployment } from '../deployments/deployments-store';

/** Where a turn's documents and logs are. One from no known deployment takes the title bar's. */
export function useTurnDeployment({ deploymentId }: TurnPlace) {
  const current = useCurrentDeployment();
  return useDeployment(deploymentId) ?? current;
}
