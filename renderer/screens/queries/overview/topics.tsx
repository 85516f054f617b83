import { useState } from 'react';
import { wholeNumber } from '#contract/format';
import type { Coverage, SweepSummary } from '#contract/sweep';
import { describeCoverage } from '#contract/sweep-wording';
import { word } from '#contract/word';
import { call } from '../../../bridge';
import { useCall } from '../../../loading/use-call';
import { ProblemBanner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { Loading } from '../../../ui/empty-state';
import { t } from '../../../ui/labels';
import { attempt } from '../../../ui/notices-store';
import { FigureLink } from './figure-link';

const topicsAtFirst = 5;

/** What to do about an uncovered topic is said once, under the table. */
const briefCoverage = (coverage: Coverage | null) =>
  coverage?.kind === 'missing'
    ? t('No document was found for this.')
    : word(describeCoverage(coverage));

export function Topics({ deploymentId, summary }: { deploymentId: string; summary: SweepSummary }) {
  const [shown, setShown] = useState(topicsAtFirst);
  const { value: indexing } = useCall('documents.status', deploymentId, {
    reloadOn: 'documents.progressed',
  });
  const isIndexing = indexing?.problem === null;
  const { value: topics, problem } = useCall(
    'sweep.topics',
    { deploymentId, period: summary.period },
    { dependsOn: [summary.answers, isIndexing] },
  );
  if (problem) return <ProblemBanner problem={problem} />;
  if (!topics) return <Loading>{t('Grouping the unanswered questions…')}</Loading>;
  if (topics.length === 0) return null;
  const missing = topics.map(({ coverage }) => coverage).find((each) => each?.kind === 'missing');
  return (
    <div className="stack">
      <table className="table figures topics">
        <caption className="eyebrow">{t('Asked, and no document answered')}</caption>
        <tbody>
          {topics.slice(0, shown).map(({ words, queryIds, examples, coverage }) => (
            <tr key={queryIds[0]}>
              <th scope="row">
                <FigureLink
                  focus={{ deploymentId, label: words.join(', '), selection: { queryIds } }}
                />
                <p className="muted truncate" dir="auto">
                  “{examples[0]}”
                </p>
                {!isIndexing && <p className="muted">{briefCoverage(coverage)}</p>}
              </th>
              <td>{wholeNumber(queryIds.length)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {missing && !isIndexing && (
        <p className="muted topics-note">
          {t('Where none was found, the content team can add a document.')}{' '}
          {missing.unread > 0 &&
            t(
              '{count, plural, one {# document is} other {# documents are}} unread, and so not searched.',
              { count: missing.unread },
            )}
        </p>
      )}
      {indexing?.problem && <ProblemBanner problem={indexing.problem} />}
      <div className="row topics-actions">
        {topics.length > shown && (
          <Button variant="link" onClick={() => setShown(shown * 4)}>
            {t('{count, plural, one {# more topic} other {# more topics}}', {
              count: topics.length - shown,
            })}
          </Button>
        )}
        {isIndexing ? (
          <Loading>{t('Reading the documents…')}</Loading>
        ) : (
          <Button variant="link" onClick={() => attempt(call('documents.update', deploymentId))}>
            {t('Search the documents again')}
          </Button>
        )}
      </div>
    </div>
  );
}
