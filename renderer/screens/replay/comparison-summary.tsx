import type { Comparison, RequestField } from '#contract/comparison';
import type { Problem } from '#contract/problem';
import { word } from '#contract/word';
import { Banner, ProblemBanner } from '../../ui/banner';
import { Loading } from '../../ui/empty-state';
import { Facts } from '../../ui/facts';
import { t } from '../../ui/labels';
import { SideBadge } from './side-badge';

const fieldNames: Record<RequestField, string> = {
  route: t('Route'),
  question: t('Question'),
  history: t('History'),
  language: t('Language'),
  labels: t('Labels'),
  stream: t('Streaming'),
  overrides: t('Overrides'),
};

interface ComparisonSummaryProps {
  comparison: Comparison | null;
  problem: Problem | undefined;
  arriving: boolean;
}

/** The one sentence, and with it any way in which the two were not asked alike. */
export function ComparisonSummary({ comparison, problem, arriving }: ComparisonSummaryProps) {
  if (problem) return <ProblemBanner problem={problem} />;
  const requests = (comparison?.requests ?? []).map(
    ({ field, a, b }) =>
      [
        fieldNames[field],
        <span key={field} className="request-difference">
          <SideBadge name="A" />{' '}
          <bdi className="truncate" title={word(a)}>
            {word(a)}
          </bdi>
          <SideBadge name="B" />{' '}
          <bdi className="truncate" title={word(b)}>
            {word(b)}
          </bdi>
        </span>,
      ] as const,
  );
  return (
    <Banner
      tone={comparison?.tone ?? 'neutral'}
      role="status"
      aria-label={t('Comparison')}
      aria-busy={!comparison}
    >
      {comparison ? (
        <p>
          <strong>{word(comparison.headline)}</strong> {word(comparison.detail)}
        </p>
      ) : (
        <Loading>
          {arriving ? t('The comparison follows when both answers are in.') : t('Comparing…')}
        </Loading>
      )}
      {requests.length > 0 && <Facts of={Object.fromEntries(requests)} />}
    </Banner>
  );
}
