import { ArrowDown, ArrowUp, Minus, Plus } from 'lucide-react';
import { memo } from 'react';
import type { Comparison, SourceRow } from '#contract/comparison';
import { measureRows } from '#contract/comparison-wording';
import { score } from '#contract/format';
import { Badge } from '../../ui/badge';
import { t } from '../../ui/labels';
import { TableCard } from './table-card';

function Change({ row: { change, rankA, rankB } }: { row: SourceRow }) {
  switch (change) {
    case 'lost':
      return (
        <Badge tone="fault" icon={Minus}>
          {t('Lost')}
        </Badge>
      );
    case 'gained':
      return (
        <Badge tone="warning" icon={Plus}>
          {t('Gained')}
        </Badge>
      );
    case 'moved':
      return <Badge icon={(rankB ?? 0) < (rankA ?? 0) ? ArrowUp : ArrowDown}>{t('Moved')}</Badge>;
    case 'same':
      return <span className="muted">{t('Same')}</span>;
  }
}

export const ComparisonTables = memo(function ComparisonTables(props: { comparison: Comparison }) {
  const { sources } = props.comparison;
  const measures = measureRows(props.comparison);
  return (
    <div className="comparison-tables">
      <TableCard
        label={t('Source changes')}
        columns={[t('Source'), t('Change'), t('Rank A'), t('Rank B'), t('Score A'), t('Score B')]}
        rows={(sources ?? []).map((row) => [
          row.name,
          <Change key="change" row={row} />,
          row.rankA,
          row.rankB,
          score(row.scoreA),
          score(row.scoreB),
        ])}
      >
        {!sources?.length && (
          <p className="muted">
            {sources
              ? t('Neither answer cites a source.')
              : t('Sources can be compared only when both answers have an envelope.')}
          </p>
        )}
      </TableCard>
      {measures.length > 0 && (
        <TableCard
          label={t('Scores, findings and timing')}
          columns={[t('Measure'), 'A', 'B', t('Change')]}
          rows={measures.map(({ name, a, b, change }) => [name, a, b, change])}
        />
      )}
    </div>
  );
});
