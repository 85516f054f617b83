import { User } from 'lucide-react';
import { word } from '#contract/word';
import { useCall } from '../../loading/use-call';
import { Button } from '../../ui/button';
import { t } from '../../ui/labels';
import { lookUpCitizen } from './queries-store';

/** A whole question is no name, and is not sent to the search for accounts. */
const mayNameSomeone = (text: string) =>
  /^\S*\p{L}\S+(?: \S+){0,3}$/u.test(text) && !text.includes('?');

/** The accounts whose name or e-mail address has the words that were searched for. */
export function CitizenMatches({
  deploymentId,
  text = '',
}: {
  deploymentId: string;
  text?: string;
}) {
  const term = text.trim();
  const { value: found, loading } = useCall(
    'queries.findCitizens',
    mayNameSomeone(term) ? { deploymentId, term } : null,
  );
  if (loading || !found) return null;
  if (found.problem) {
    return (
      <p className="muted" title={word(found.problem.message)}>
        {t(
          'Names and e-mail addresses could not be searched on this deployment. Search by the citizen’s words, a query id or a user id instead.',
        )}
      </p>
    );
  }
  if (found.citizens.length === 0) {
    return (
      term.includes('@') && <p className="muted">{t('No account has this e-mail address.')}</p>
    );
  }
  return (
    <div className="row" role="group" aria-label={t('Citizens')}>
      <span className="muted">{t('Show the queries of')}</span>
      {found.citizens.map(({ userId, name, email }) => (
        <Button key={userId} variant="pill" onClick={() => lookUpCitizen(userId)}>
          <User aria-hidden /> <bdi>{[name, email].filter(Boolean).join(' · ')}</bdi>
        </Button>
      ))}
    </div>
  );
}
