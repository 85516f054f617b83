import type { SavedTurn } from '#contract/session';
import { seconds } from '#contract/format';
import { frameRange } from '#contract/wording';
import { StreamStrip } from '../turns/stream-strip';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Facts } from '../ui/facts';
import { showFrames } from '../turns/inspection-store';
import { rich, t } from '../ui/labels';
import { Section } from '../ui/section';

export function TimingTab({ turn }: { turn: SavedTurn }) {
  const { timing, frames } = turn;
  const reported = turn.envelope?.otherKeys.responseTime;
  const backendTime = typeof reported === 'number' ? seconds(reported) : undefined;
  if (!turn.outcome) {
    return (
      <EmptyState title={t('Still streaming')}>
        {t('The Frames tab shows each arrival meanwhile.')}
      </EmptyState>
    );
  }
  if (!timing) {
    return (
      <EmptyState title={t('No times')}>
        {t('This recording does not say when its bytes arrived.')}
        {backendTime && ` ${t('The backend’s own time was {time}.', { time: backendTime })}`}
      </EmptyState>
    );
  }
  const { headersMs, firstTextMs, envelopeMs, totalMs, longestGap } = timing;
  const lastTextMs =
    frames.findLast(({ text, kind }) => text && kind !== 'translation')?.atMs ?? null;
  const phases = [
    [t('Headers'), 0, headersMs],
    [t('First text'), headersMs ?? 0, firstTextMs],
    [t('Last text'), firstTextMs, lastTextMs],
    [t('Envelope'), lastTextMs ?? headersMs, envelopeMs],
    [t('End'), envelopeMs ?? lastTextMs ?? headersMs ?? 0, totalMs],
  ] as const;
  const share = (ms: number) => `${(100 * ms) / (totalMs || 1)}%`;

  return (
    <div className="stack">
      <div className="timing-picture">
        <StreamStrip turn={turn} position={({ atMs }) => (atMs ?? 0) / (totalMs || 1)} />
      </div>
      <Section title={t('Since the request was sent')}>
        <dl className="phases">
          {phases.map(([name, from, to]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd className="phase-track" aria-hidden>
                {to !== null && (
                  <span
                    style={{ left: share(Math.min(from ?? to, to)), right: share(totalMs - to) }}
                  />
                )}
              </dd>
              <dd>{to === null ? t('none') : seconds(to)}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <Facts
        of={{
          [t('Longest gap')]: longestGap
            ? rich('{time}, before {frame}', {
                time: seconds(longestGap.ms),
                frame: (
                  <Button variant="link" onClick={() => showFrames(turn.id, [longestGap.frame])}>
                    {frameRange([longestGap.frame])}
                  </Button>
                ),
              })
            : undefined,
          [t('Backend’s own time')]: backendTime,
        }}
      />
    </div>
  );
}
