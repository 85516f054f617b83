import { RotateCw, Star } from 'lucide-react';
import { languageName } from '#contract/languages';
import type { QueryListing } from '#contract/queries';
import { dayAndTime, score } from '#contract/format';
import { word } from '#contract/word';
import { counted } from '#contract/wording';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { attempt } from '../../ui/notices-store';
import { lookUpCitizen, openQuery, rerunQuery, useQueries } from './queries-store';
import { rowKeys } from './row-keys';

export const QueryTable = (props: { deploymentId: string; queries: QueryListing[] }) => (
  <table className="table query-table" aria-label="Stored queries">
    <thead>
      <tr>
        <th scope="col">Question and stored answer</th>
        <th scope="col">Rating</th>
        <th scope="col">Confidence</th>
        <th scope="col">Asked</th>
        <th scope="col">
          <span className="visually-hidden">Actions</span>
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
          {question || `Query ${id}`}
        </button>
        <p className="muted truncate" dir="auto">
          {query.answerStart?.replace(/\*\*|`/g, '') || 'No answer was stored.'}
        </p>
      </th>
      <td>
        <Rating feedback={query.feedback} />
      </td>
      <td>
        {score(query.confidence)}
        {sourceCount !== null && <p className="muted">{counted(sourceCount, 'source')}</p>}
      </td>
      <td>
        <p className="truncate">
          {dayAndTime(query.askedAt)}
          {language && ` · ${word(languageName(language))}`}
        </p>
        <p className="muted query-ids">
          <span className="truncate" title="Query id">
            {id}
          </span>
          {userId && (
            <Button
              variant="link"
              title={`All queries of ${userId}`}
              onClick={() => lookUpCitizen(userId)}
            >
              <span className="truncate">{userId.split('#').at(-1)}</span>
            </Button>
          )}
        </p>
      </td>
      <td>
        <Button aria-keyshortcuts="R" onClick={rerun}>
          <RotateCw aria-hidden /> Re-run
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
          {rating} of 5
        </Badge>
      ) : (
        <span className="muted">Not rated</span>
      )}
      {comment && (
        <p className="muted truncate" dir="auto" title={comment}>
          {comment}
        </p>
      )}
    </>
  );
}
