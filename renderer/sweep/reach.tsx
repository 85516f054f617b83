import { date, dateAndTime } from '#contract/format';
import { lastDays, type Reach as Found } from '#contract/sweep';
import { call } from '../bridge';
import { useDeployment } from '../deployments/deployments-store';
import { ProblemRemedy } from '../deployments/problem-remedy';
import { useCall } from '../loading/use-call';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Loading } from '../ui/empty-state';
import { t } from '../ui/labels';
import { attempt } from '../ui/notices-store';
import { SweepProgress, useSweepStatus } from './sweep-progress';
import { showAnswers } from './sweep-store';

const searchedDays = 28;

interface ReachProps {
  deploymentId: string;
  /** Ids or names. */
  documents: string[];
  /** Counts only the answers that said this. */
  value?: string;
  /** Names the list of answers. */
  label: string;
  /** Called as that list opens. */
  onLeave?: () => void;
}

function describe({ queryIds, citizens, firstSeen }: Found, value?: string): string {
  const answers = queryIds.length;
  if (answers === 0) {
    return value ? t('No answer that was read says this.') : t('No answer that was read cites it.');
  }
  const since = firstSeen === null ? t('an unknown day') : date(firstSeen);
  return value
    ? t(
        '{citizens, plural, one {# citizen was} other {# citizens were}} told “{value}” from the same document, in {answers, plural, one {# answer} other {# answers}} since {since}.',
        { citizens, value, answers, since },
      )
    : t(
        '{answers, plural, one {# answer} other {# answers}} to {citizens, plural, one {# citizen} other {# citizens}} cited it since {since}.',
        { answers, citizens, since },
      );
}

function describeSearched({ searched, isWhole }: Found): string {
  const [first, last] = [date(searched.since), dateAndTime(searched.until)];
  return isWhole
    ? t('Searched from {first} to {last}.', { first, last })
    : t('Searched only parts of {first} to {last}, so there may be more.', { first, last });
}

/** Who was answered from a document, as far as sweeps have read, with a way to read further. */
export function Reach({ label, onLeave, ...sought }: ReachProps) {
  const { deploymentId, value } = sought;
  const deployment = useDeployment(deploymentId);
  const status = useSweepStatus(deploymentId);
  const { value: found, ...state } = useCall('sweep.reach', sought, { reloadOn: 'sweep.changed' });
  if (!deployment?.has.storedQueries) {
    return <p className="muted">{t('This deployment stores no queries.')}</p>;
  }
  if (status && !status.problem) return <SweepProgress deploymentId={deploymentId} {...status} />;
  if (state.loading) return <Loading>{t('Counting…')}</Loading>;

  const problem = state.problem ?? status?.problem;
  const read = () =>
    attempt(call('sweep.start', { deploymentId, period: lastDays(searchedDays), compare: false }));
  function showList({ queryIds }: Found) {
    onLeave?.();
    showAnswers({ deploymentId, label, selection: { period: undefined, queryIds } });
  }
  return (
    <div className="stack">
      {found && (
        <p role="status">
          <strong>{describe(found, value)}</strong>{' '}
          <span className="muted">{describeSearched(found)}</span>
        </p>
      )}
      {problem && (
        <ProblemBanner problem={problem}>
          <ProblemRemedy problem={problem} deploymentId={deploymentId} />
        </ProblemBanner>
      )}
      <div className="row">
        {found && found.queryIds.length > 0 && (
          <Button onClick={() => showList(found)}>{t('Show the answers')}</Button>
        )}
        <Button variant={found ? 'link' : undefined} onClick={read}>
          {t('Search the last {days} days', { days: searchedDays })}
        </Button>
      </div>
    </div>
  );
}
