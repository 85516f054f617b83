import { create } from 'zustand';
import type { DeploymentEntry } from '#contract/deployment';
import type { Problem } from '#contract/problem';
import { call, subscribe } from '../bridge';
import { usePreferences } from '../preferences/preferences-store';
import { attempt, notifyProblem } from '../ui/notices-store';

export const useDeployments = create(() => ({
  deployments: [] as DeploymentEntry[],
  /** Why the user's own deployments are missing from the list. */
  fileProblem: null as Problem | null,
  connecting: false,
  editingId: null as string | null,
}));

export async function refreshDeployments(): Promise<void> {
  const [deployments, fileProblem] = await Promise.all([
    call('deployments.list'),
    call('deployments.fileProblem'),
  ]);
  useDeployments.setState({ deployments, fileProblem });
}

/** Loads the list, and keeps it current for as long as the page lives. */
export async function loadDeployments(): Promise<void> {
  subscribe('deployments.changed', () => attempt(refreshDeployments()));
  await refreshDeployments();
  const { fileProblem } = useDeployments.getState();
  if (fileProblem) notifyProblem(fileProblem);
}

export const useDeployment = (id: string | null) =>
  useDeployments(({ deployments }) => deployments.find((each) => each.id === id));

/** Undefined on the first start, until one is connected or the demo is tried. */
export const useCurrentDeployment = (): DeploymentEntry | undefined =>
  useDeployment(usePreferences((preferences) => preferences.deploymentId));

export const openConnectDialog = () => useDeployments.setState({ connecting: true });

export const editDeployment = (editingId: string | null) => useDeployments.setState({ editingId });
