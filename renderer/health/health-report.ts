import { skipToken, useQuery } from '@tanstack/react-query';
import type { HealthReport } from '#contract/health';
import { call, subscribe } from '../bridge';
import { queryClient } from '../loading/query-client';
import { attempt } from '../ui/notices-store';

const queryKey = ['health.report'];

queryClient.setQueryDefaults(queryKey, { gcTime: Infinity });

/** Null until that deployment is being probed. */
export function useReport(deploymentId: string | undefined) {
  const { data } = useQuery<HealthReport | null>({ queryKey, queryFn: skipToken });
  return data && data.deploymentId === deploymentId ? data : null;
}

/** Has main probe this deployment and no other, and follows its reports until `signal` ends. */
export async function followHealth(deploymentId: string | null, signal: AbortSignal) {
  const keep = (report: HealthReport | null) => queryClient.setQueryData(queryKey, report);
  subscribe('health.report', keep, signal);
  // The probes have backed off by the time that the network returns.
  const checkAgain = () => {
    const report = queryClient.getQueryData<HealthReport | null>(queryKey);
    if (report) attempt(call('health.check', report.deploymentId));
  };
  addEventListener('online', checkAgain, { signal });
  const report = await call('health.watch', deploymentId);
  if (!signal.aborted) keep(report);
}
