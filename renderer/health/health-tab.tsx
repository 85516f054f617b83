import {
  fromSavedHeadline,
  savedHealthSchema,
  serviceStates,
  type SavedHealth,
} from '#contract/health';
import type { SavedTurn } from '#contract/session';
import { Section } from '../ui/section';
import { ProblemBanner } from '../ui/banner';
import { dayAndTime, timeSpan } from '#contract/format';
import { word } from '#contract/word';
import { EmptyState } from '../ui/empty-state';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';
import './health.css';
import { HeadlineBanner, StateBadge } from './states';

const minuteMs = 60_000;

function Saved({ at, headline, services }: SavedHealth) {
  const labels = new Map(useCall('health.serviceLabels').value);
  const seen = serviceStates.flatMap((state) =>
    services.filter((each) => each.state === state && each.source !== null),
  );
  const unseen = services.filter(({ state, source }) => state === 'unknown' && source === null);
  return (
    <Section title={t('As the turn ended · {date}', { date: dayAndTime(at) })}>
      <HeadlineBanner headline={fromSavedHeadline(headline)} />
      <ul className="plain-list saved-health" aria-label={t('Services')}>
        {seen.map((each, index) => (
          <li key={index}>
            <strong title={each.service}>{word(labels.get(each.service) ?? each.service)}</strong>
            <StateBadge of={each} />
            <span className="muted">
              {word(each.evidence)}
              {each.seenAt !== null &&
                at - each.seenAt >= minuteMs &&
                `, ${t('{time} earlier', { time: timeSpan(at - each.seenAt) })}`}
            </span>
          </li>
        ))}
      </ul>
      {unseen.length > 0 && (
        <p className="muted">
          {t(
            'Nothing was known of {count, plural, one {# other service} other {# other services}}.',
            { count: unseen.length },
          )}
        </p>
      )}
    </Section>
  );
}

export default function HealthTab({ turn }: { turn: SavedTurn }) {
  const { value, problem, loading } = useCall('health.ofTurn', turn.id, {
    reloadOn: 'health.savedWithTurn',
  });
  if (problem) return <ProblemBanner problem={problem} />;
  if (loading) return null;
  if (value === null) {
    return (
      <EmptyState title={t('No health is saved with this turn')}>
        {turn.outcome === null
          ? t('It is saved when the answer ends.')
          : t('The console had no evidence of the services at that time.')}
      </EmptyState>
    );
  }
  const saved = savedHealthSchema.safeParse(value).data;
  if (saved) return <Saved {...saved} />;
  return (
    <EmptyState title={t('The saved health cannot be read')}>
      {t('It came from a file that is damaged, or that a newer console wrote.')}
    </EmptyState>
  );
}
