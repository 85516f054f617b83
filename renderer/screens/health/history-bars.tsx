import { stateWords, historyBars, serviceStates, type HealthHistory } from '#contract/health';
import { dayAndTime } from '#contract/format';
import { word } from '#contract/word';
import { lookOf } from '../../health/states';
import { t } from '../../ui/labels';

export const barsOf = (history: HealthHistory | undefined, name: string) =>
  history?.services.find(({ service }) => service === name)?.bars ??
  new Array<null>(historyBars).fill(null);

/** A bar's height tells its state too, so that colour is not the only sign. */
export function HistoryBars({ history, service }: { history?: HealthHistory; service: string }) {
  const bars = barsOf(history, service);
  const counts = serviceStates.flatMap((state) => {
    const count = bars.filter((bar) => bar?.state === state).length;
    return count > 0 ? t('{state} in {count}', { state: word(stateWords[state]), count }) : [];
  });
  const summary =
    counts.length > 0
      ? t('History: {counts} of {historyBars} periods', { counts: counts.join(', '), historyBars })
      : t('No history');
  return (
    <span className="history-bars" role="img" aria-label={summary}>
      {bars.map((bar, index) => {
        if (!bar || !history) return <i key={index} />;
        const facts = [
          dayAndTime(history.from + index * history.barMs),
          lookOf(bar).name,
          bar.latencyMs !== null && `${bar.latencyMs} ms`,
        ];
        return <i key={index} data-state={bar.state} title={facts.filter(Boolean).join(' · ')} />;
      })}
    </span>
  );
}
