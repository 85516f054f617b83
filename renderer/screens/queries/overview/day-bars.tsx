import { date, dayAndMonth, percentage } from '#contract/format';
import type { DayTally } from '#contract/sweep';
import { t } from '../../../ui/labels';
import { FigureLink } from './figure-link';

/** Each day's answers, with those that had a warning or a fault at its foot. */
export function DayBars({ deploymentId, days }: { deploymentId: string; days: DayTally[] }) {
  const most = Math.max(1, ...days.map(({ answers }) => answers));
  const height = (count: number) => ({ height: `${(100 * count) / most}%` });
  const [first, last] = [days[0], days.at(-1)].map((day) => day && dayAndMonth(day.since));
  return (
    <figure aria-label={t('Answers by day')}>
      <div className="day-bars">
        {days.map(({ since, until, answers, withProblem, withFault }) => {
          const day = date(since);
          const said = t(
            '{day}: {answers, plural, one {# answer} other {# answers}}, {share} with a problem, {withFault, number} with a fault',
            { day, answers, share: percentage(withProblem / (answers || 1)), withFault },
          );
          return (
            <FigureLink
              key={since}
              aria-label={said}
              title={said}
              focus={{ deploymentId, label: day, selection: { period: { since, until } } }}
            >
              <span style={height(answers)} />
              <span style={height(withProblem)} data-part="warning" />
              <span style={height(withFault)} data-part="fault" />
            </FigureLink>
          );
        })}
      </div>
      <figcaption className="muted day-ends">
        <span>{first}</span>
        <span>
          <i data-part="warning" /> {t('Warning')} <i data-part="fault" /> {t('Fault')}
        </span>
        <span>{last}</span>
      </figcaption>
    </figure>
  );
}
