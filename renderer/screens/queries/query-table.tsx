import { RotateCw, Star } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { languageName } from '#contract/languages';
import type { QueryListing } from '#contract/queries';
import { dayAndTime, score } from '#contract/format';
import { word } from '#contract/word';
import { counted } from '#contract/wording';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { attempt } from '../../ui/notices-store';
import { openQuery, rerunQuery, search, useQueries } from './queries-store';
import { blankForm } from './search-form';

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

  function onKeyDown(press: KeyboardEvent<HTMLTableRowElement>) {
    if (press.ctrlKey || press.metaKey || press.altKey) return;
    const { nextElementSibling: below, previousElementSibling: above } = press.currentTarget;
    // Under an Arabic or Thai layout the letter differs, and the key's position decides.
    const isR = /^[a-z]$/i.test(press.key) ? /r/i.test(press.key) : press.code === 'KeyR';
    if (isR && !press.repeat) rerun();
    else if (press.key === 'ArrowDown') below?.querySelector('button')?.focus();
    else if (press.key === 'ArrowUp') above?.querySelector('button')?.focus();
    else return;
    press.preventDefault();
  }

  return (
    <tr onKeyDown={onKeyDown}>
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
              onClick={() => search({ ...blankForm, userId }, { userId, offset: 0 })}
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
