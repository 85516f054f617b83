import { create } from 'zustand';
import type { HealthReport } from '#contract/health';
import { call, subscribe } from '../bridge';
import { attempt } from '../ui/notices-store';

const useLatest = create(() => ({ report: null as HealthReport | null }));

/** Null until that deployment is being probed. */
export const useReport = (deploymentId: string | undefined) =>
  useLatest(({ report }) => (report?.deploymentId === deploymentId ? report : null));

/** Has main probe this deployment and no other, and follows its reports until `signal` ends. */
export async function followHealth(deploymentId: string | null, signal: AbortSignal) {
  subscribe('health.report', (report) => useLatest.setState({ report }), signal);
  // The probes have backed off by the time that the network returns.
  const checkAgain = () => {
    const { report } = useLatest.getState();
    if (report) attempt(call('health.check', report.deploymentId));
  };
  addEventListener('online', checkAgain, { signal });
  const report = await call('health.watch', deploymentId);
  if (!signal.aborted) useLatest.setState({ report });
}
