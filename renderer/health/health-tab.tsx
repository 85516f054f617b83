import {
  fromSavedHeadline,
  savedHealthSchema,
  serviceStates,
  type SavedHealth,
} from '#contract/health';
import type { SavedTurn } from '#contract/session';
import { counted } from '#contract/wording';
import { Section } from '../ui/section';
import { ProblemBanner } from '../ui/banner';
import { dayAndTime, timeSpan } from '#contract/format';
import { word } from '#contract/word';
import { EmptyState } from '../ui/empty-state';
import { useCall } from '../loading/use-call';
import './health.css';
import { HeadlineBanner, StateBadge } from './states';

const minuteMs = 60_000;

function Saved({ at, headline, services }: SavedHealth) {
  const seen = serviceStates.flatMap((state) =>
    services.filter((each) => each.state === state && each.source !== null),
  );
  const unseen = services.filter(({ state, source }) => state === 'unknown' && source === null);
  return (
    <Section title={`As the turn ended · ${dayAndTime(at)}`}>
      <HeadlineBanner headline={fromSavedHeadline(headline)} />
      <ul className="plain-list saved-health" aria-label="Services">
        {seen.map((each, index) => (
          <li key={index}>
            <code>{each.service}</code>
            <StateBadge of={each} />
            <span className="muted">
              {word(each.evidence)}
              {each.seenAt !== null &&
                at - each.seenAt >= minuteMs &&
                `, ${timeSpan(at - each.seenAt)} earlier`}
            </span>
          </li>
        ))}
      </ul>
      {unseen.length > 0 && (
        <p className="muted">Nothing was known of {counted(unseen.length, 'other service')}.</p>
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
      <EmptyState title="No health is saved with this turn">
        {turn.outcome === null
          ? 'It is saved when the answer ends.'
          : 'The console had no evidence of the services at that time.'}
      </EmptyState>
    );
  }
  const saved = savedHealthSchema.safeParse(value).data;
  if (saved) return <Saved {...saved} />;
  return (
    <EmptyState title="The saved health cannot be read">
      It came from a file that is damaged, or that a newer console wrote.
    </EmptyState>
  );
}
