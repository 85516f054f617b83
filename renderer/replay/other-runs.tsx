import type { TurnListing } from '#contract/session';
import { call } from '../bridge';
import { Badge } from '../ui/badge';
import { dayAndTime } from '../ui/dates';
import { useLoaded } from '../ui/use-loaded';

/** The other runs of a turn's question, newest first. */
export const useOtherRuns = (turnId: string | undefined) =>
  useLoaded(
    turnId,
    async () => (turnId ? call('sessions.otherRuns', turnId) : []),
    'sessions.changed',
  ).value;

export const RunLine = ({ run, title }: { run: TurnListing; title?: string }) => (
  <>
    <span className="grow truncate">
      <bdi>{title ?? run.deploymentName}</bdi>{' '}
      <span className="muted">
        {title && `${run.deploymentName}, `}
        {dayAndTime(run.startedAt)}
      </span>
    </span>
    <Badge tone={run.tone} icon={null}>
      {run.label}
    </Badge>
  </>
);
