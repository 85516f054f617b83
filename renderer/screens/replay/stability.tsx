import type { SourceStability } from '#contract/comparison';
import { repeatsOf } from '#contract/pairing';
import { mostRepeats } from '#contract/rerun';
import { Button } from '../../ui/button';
import { useCall } from '../../loading/use-call';
import { addressOf, showOnSide } from '../../replay/replay-store';
import { t } from '../../ui/labels';
import { SideBadge } from './side-badge';
import { TableCard } from './table-card';
import type { Side } from './use-sides';

function sentenceOn({ runs, runsWithoutEnvelope, sources }: SourceStability): string {
  const varying = sources.filter(({ cited }) => cited < runs).length;
  const inOrder = sources.every(({ ranks }) => ranks.every((rank) => rank === ranks[0]));
  const steady = inOrder
    ? t('All {runs} runs cite the same sources, in the same order.', { runs })
    : t('All {runs} runs cite the same sources, in varying order.', { runs });
  return [
    runs < 2 && t('Too few runs had an envelope to tell.'),
    runs >= 2 && sources.length === 0 && t('None of the {runs} runs cites a source.', { runs }),
    runs >= 2 && sources.length > 0 && varying === 0 && steady,
    varying > 0 &&
      t('{count, plural, one {# source} other {# sources}} came and went over {runs} runs.', {
        count: varying,
        runs,
      }),
    runsWithoutEnvelope > 0 &&
      t('{count, plural, one {# run} other {# runs}} had no envelope.', {
        count: runsWithoutEnvelope,
      }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** For a question that was repeated: each source's rank in each run. */
export function Stability({ side: { name, session, turn } }: { side: Side }) {
  const runs = (turn && session ? repeatsOf(turn, session.turns) : [])
    .filter(({ outcome }) => outcome)
    .slice(0, mostRepeats);
  const { value: stability, loading } = useCall(
    'replay.stability',
    runs.length < 2 ? null : runs.map(({ id }) => id),
  );
  if (!stability || loading) return null;

  const columnOf = runs.filter(({ envelope }) => envelope);
  return (
    <section aria-label={t('Stability {name}', { name })}>
      <TableCard
        label={t('Rank in each run')}
        columns={[
          t('Source'),
          t('Cited'),
          ...runs.map((run, index) => (
            <Button
              key={run.id}
              variant="pill"
              aria-pressed={run.id === turn?.id}
              onClick={() => showOnSide(name, addressOf(run))}
            >
              {t('Run {index}', { index: index + 1 })}
            </Button>
          )),
        ]}
        rows={stability.sources.map(({ name, cited, ranks }) => [
          name,
          t('{cited} of {runs}', { cited, runs: stability.runs }),
          ...runs.map((run) => (run.envelope ? ranks[columnOf.indexOf(run)] : 'unknown')),
        ])}
      >
        <p className="row">
          <SideBadge name={name} /> <strong>{sentenceOn(stability)}</strong>
        </p>
      </TableCard>
    </section>
  );
}
