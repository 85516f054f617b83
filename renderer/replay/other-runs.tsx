import type { TurnListing } from '#contract/session';
import { dayAndTime } from '#contract/format';
import { useCall } from '../loading/use-call';
import { ListingBadge } from '../turns/listing-badge';

/** The other runs of a turn's question, newest first. */
export const useOtherRuns = (turnId: string | undefined) =>
  useCall('sessions.otherRuns', turnId ?? null, { reloadOn: 'sessions.changed' }).value;

export const RunLine = ({ run, title }: { run: TurnListing; title?: string }) => (
  <>
    <span className="grow truncate">
      <bdi>{title ?? run.deploymentName}</bdi>{' '}
      <span className="muted">
        {title && `${run.deploymentName}, `}
        {dayAndTime(run.startedAt)}
      </span>
    </span>
    <ListingBadge {...run} />
  </>
);
