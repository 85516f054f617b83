import { asksToVerify, type Case } from '#contract/case';
import { isUnresolved } from '#contract/case-history';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import './cases.css';
import { useVerifying } from './use-verifying';

interface UnresolvedCasesProps {
  cases: readonly Case[];
  /** The list shows these alone. */
  isShown: boolean;
  onToggle: () => void;
}

/** A line above the list of sessions, for as long as some case is not settled. */
export function UnresolvedCases({ cases, isShown, onToggle }: UnresolvedCasesProps) {
  const unresolved = cases.filter(({ state }) => isUnresolved(state));
  const { running, start, stop } = useVerifying(unresolved);
  const count = unresolved.length;
  if (count === 0) return null;
  return (
    <div className="unresolved-cases">
      <div className="row">
        <Button variant="link" aria-pressed={isShown} onClick={onToggle}>
          {t('{count, plural, one {# open case} other {# open cases}}', { count })}
        </Button>
        <Button
          title={t('Sends {count, number} questions, one at a time', {
            count: count * asksToVerify,
          })}
          aria-busy={running.length > 0}
          onClick={start}
        >
          {t('Verify all')}
        </Button>
      </div>
      {running.length > 0 && (
        <div className="row">
          <span className="muted">
            {t('Verifying: {count, number} left', { count: running.length })}
          </span>
          <Button onClick={stop}>{t('Stop all')}</Button>
        </div>
      )}
    </div>
  );
}
