import type { Case, VerifyProgress } from '#contract/case';
import { describeTally } from '#contract/case-wording';
import { problemOf } from '#contract/problem';
import { word } from '#contract/word';
import { call } from '../bridge';
import { useCurrentDeployment } from '../deployments/deployments-store';
import { useCall } from '../loading/use-call';
import { withConsent } from '../turns/citizen-consent';
import { announce, attempt, notify, notifyProblem } from '../ui/notices-store';
import { useAction } from '../ui/use-action';

/** Verifying goes on in main, whichever screen is shown. */
export function useVerifying(cases: readonly Case[]) {
  const turnIds = cases.map(({ turnId }) => turnId);
  const deployment = useCurrentDeployment();
  const { value = [] } = useCall('cases.verifying', undefined, { reloadOn: 'cases.progress' });
  const running: VerifyProgress[] = value.filter(({ turnId }) => turnIds.includes(turnId));

  async function verify() {
    if (!deployment) return;
    const results = await withConsent([deployment], (consented) =>
      call('cases.verify', { turnIds, deploymentId: deployment.id, consented }),
    );
    if (!results?.length) return;
    const tally = word(describeTally(results));
    if (turnIds.length > 1) notify(tally, { forMs: 10_000 });
    else announce(tally);
  }
  const { run } = useAction(() =>
    verify().catch((error: unknown) => notifyProblem(problemOf(error))),
  );

  return { running, start: () => run(), stop: () => attempt(call('cases.stop', turnIds)) };
}
