import { queryOptions, useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import type { DeploymentEntry } from '#contract/deployment';
import { call, subscribe } from '../bridge';
import { queryClient } from '../loading/query-client';
import { usePreferences } from '../preferences/preferences-store';
import { attempt } from '../ui/notices-store';

const list = queryOptions({
  queryKey: ['deployments.list'],
  queryFn: () => call('deployments.list'),
  staleTime: Infinity,
  gcTime: Infinity,
});

export async function refreshDeployments(): Promise<void> {
  queryClient.setQueryData(list.queryKey, await call('deployments.list'));
}

/** Loads the list unless it is `known`, and keeps it current for as long as the page lives. */
export async function loadDeployments(known?: DeploymentEntry[]): Promise<void> {
  subscribe('deployments.changed', () => attempt(refreshDeployments()));
  if (known) queryClient.setQueryData(list.queryKey, known);
  await queryClient.query(list);
}

export const listedDeployments = () => queryClient.getQueryData(list.queryKey) ?? [];

export const useDeployments = (): DeploymentEntry[] => useQuery(list).data ?? [];

export const useDeployment = (id: string | null) => useDeployments().find((each) => each.id === id);

/** Undefined on the first start, until one is connected or the demo is tried. */
export const useCurrentDeployment = (): DeploymentEntry | undefined =>
  useDeployment(usePreferences((preferences) => preferences.deploymentId));

export const useDeploymentDialogs = create(() => ({
  connecting: false,
  editingId: null as string | null,
}));

export const openConnectDialog = () => useDeploymentDialogs.setState({ connecting: true });

export const editDeployment = (editingId: string | null) =>
  useDeploymentDialogs.setState({ editingId });
