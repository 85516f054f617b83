import { RotateCw, Star } from 'lucide-react';
import { languageName } from '#contract/languages';
import type { QueryListing } from '#contract/queries';
import { dayAndTime, score } from '#contract/format';
import { word } from '#contract/word';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { t } from '../../ui/labels';
import { attempt } from '../../ui/notices-store';
import { lookUpCitizen, openQuery, rerunQuery, useQueries } from './queries-store';
import { rowKeys } from './row-keys';

export const QueryTable = (props: { deploymentId: string; queries: QueryListing[] }) => (
  <table className="table query-table" aria-label={t('Stored queries')}>
    <thead>
      <tr>
        <th scope="col">{t('Question and stored answer')}</th>
        <th scope="col">{t('Rating')}</th>
        <th scope="col">{t('Confidence')}</th>
        <th scope="col">{t('Asked')}</th>
        <th scope="col">
          <span className="visually-hidden">{t('Actions')}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      {props.queries.map((query) => (
        <QueryRow key={query.id} deploymentId={props.deploymentId} query={query} />
      ))}
    </tbody>
  </table>
);

function QueryRow({ deploymentId, query }: { deploymentId: string; query: QueryListing }) {
  const { id, userId, question, language, sourceCount } = query;
  const rerun = () => attempt(rerunQuery(deploymentId, id));

  return (
    <tr onKeyDown={rowKeys(rerun)}>
      <th scope="row">
        <button
          type="button"
          className="query-question"
          dir="auto"
          autoFocus={useQueries.getState().lastId === id}
          onClick={() => attempt(openQuery(deploymentId, id))}
        >
          {question || t('Query {id}', { id })}
        </button>
        <p className="muted truncate" dir="auto">
          {query.answerStart || t('No answer was stored.')}
        </p>
      </th>
      <td>
        <Rating feedback={query.feedback} />
      </td>
      <td>
        {score(query.confidence)}
        {sourceCount !== null && (
          <p className="muted">
            {t('{count, plural, one {# source} other {# sources}}', { count: sourceCount })}
          </p>
        )}
      </td>
      <td>
        <p className="truncate">
          {dayAndTime(query.askedAt)}
          {language && ` · ${word(languageName(language))}`}
        </p>
        <p className="muted query-ids">
          <span className="truncate" title={t('Query id')}>
            {id}
          </span>
          {userId && (
            <Button
              variant="link"
              title={t('All queries of {userId}', { userId })}
              onClick={() => lookUpCitizen(userId)}
            >
              <span className="truncate">{userId.split('#').at(-1)}</span>
            </Button>
          )}
        </p>
      </td>
      <td>
        <Button
          variant="quiet"
          aria-label={t('Re-run beside the original')}
          aria-keyshortcuts="R"
          onClick={rerun}
        >
          <RotateCw aria-hidden />
        </Button>
      </td>
    </tr>
  );
}

function Rating({ feedback }: Pick<QueryListing, 'feedback'>) {
  const { rating, comment } = feedback ?? {};
  return (
    <>
      {rating ? (
        <Badge icon={Star} tone={rating <= 2 ? 'fault' : rating >= 4 ? 'good' : 'neutral'}>
          {t('{rating} of 5', { rating })}
        </Badge>
      ) : (
        <span className="muted" title={t('Not rated')}>
          –
        </span>
      )}
      {comment && (
        <p className="muted truncate" dir="auto" title={comment}>
          {comment}
        </p>
      )}
    </>
  );
}
