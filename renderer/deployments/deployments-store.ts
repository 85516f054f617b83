import { create } from 'zustand';
import type { DeploymentEntry } from '#contract/deployment';
import { call } from '../bridge';
import { usePreferences } from '../shell/preferences-store';

export const useDeployments = create(() => ({
  deployments: [] as DeploymentEntry[],
  connecting: false,
}));

export async function loadDeployments(): Promise<void> {
  useDeployments.setState({ deployments: await call('deployments.list') });
}

/** Undefined on the first start, until one is connected or the demo is tried. */
export function useCurrentDeployment(): DeploymentEntry | undefined {
  const currentId = usePreferences((preferences) => preferences.deploymentId);
  return useDeployments(({ deployments }) => deployments.find(({ id }) => id === currentId));
}

export const openConnectDialog = () => useDeployments.setState({ connecting: true });
