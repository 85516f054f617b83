import { demoStoryQueries } from '#contract/demo';
import { lastDays } from '#contract/sweep';
import { openSession } from '../ask/ask-store';
import { call } from '../bridge';
import { showScreen } from '../navigation/navigation';
import { setPreferences } from '../preferences/preferences-store';
import { startSweep } from '../sweep/sweep-store';
import { ProblemBanner } from '../ui/banner';
import { Loading } from '../ui/empty-state';
import { t } from '../ui/labels';
import { useAction } from '../ui/use-action';
import './sample-tickets.css';
import { useOpenTicket, type Hints } from './ticket-hint';

interface Ticket {
  title: string;
  complaint: string;
  /** The citizen's stored query. A ticket without one is about a whole period. */
  queryId?: string;
  hints: Hints;
}

const tickets: Ticket[] = [
  {
    title: t('A wrong fee'),
    complaint: t('“It told me 300 for my identity card. At the counter they wanted 350.”'),
    queryId: demoStoryQueries['not-ingested'],
    hints: {
      first: t('This is the citizen’s answer. Press “This is wrong”, and type 350.'),
      afterCause: t(
        'Now play the content team: ingest the new fees under “Demo” in the title bar. Then press “Verify fix”.',
      ),
    },
  },
  {
    title: t('An outage'),
    complaint: t('“It could not tell me when to register a birth. Last week it said 30 days.”'),
    queryId: demoStoryQueries['search-failed'],
    hints: { first: t('This is the citizen’s answer. Press “This is wrong”, and type 30 days.') },
  },
  {
    title: t('A week’s sweep'),
    complaint: t('“Ratings have dropped this week. What is going wrong, and since when?”'),
    hints: {
      first: t('These are the citizens’ queries. Look for a problem that began on one day.'),
    },
  },
];

async function open({ queryId, hints }: Ticket): Promise<void> {
  const sessionId = queryId && (await call('queries.open', { deploymentId: 'demo', id: queryId }));
  setPreferences({ deploymentId: 'demo' });
  if (!sessionId) await startSweep('demo', lastDays(7));
  if (sessionId) openSession(sessionId);
  else showScreen('queries');
  useOpenTicket.setState({ hints, sessionId }, true);
}

export function SampleTickets() {
  const { run, busy, problem } = useAction(open);
  return (
    <section className="sample-tickets" aria-label={t('Sample tickets')} aria-busy={busy}>
      <h3>{t('Or work a sample ticket')}</h3>
      {tickets.map((ticket) => (
        <button key={ticket.title} type="button" onClick={() => run(ticket)}>
          <strong>{ticket.title}</strong>
          <span className="muted">{ticket.complaint}</span>
        </button>
      ))}
      {busy && <Loading>{t('Opening the ticket…')}</Loading>}
      {problem && <ProblemBanner problem={problem} />}
    </section>
  );
}
