import type { SavedTurn } from '#contract/session';
import type { Timing, Turn } from '#contract/turn';
import { seconds } from '#contract/format';
import { StreamStrip } from '../turns/stream-strip';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Facts } from '../ui/facts';
import { showFrames } from '../turns/inspection-store';
import { Section } from '../ui/section';

const TimingPicture = ({ turn, timing }: { turn: Turn; timing: Timing }) => (
  <figure className="timing-picture">
    <StreamStrip turn={turn} position={({ atMs }) => (atMs ?? 0) / (timing.totalMs || 1)} />
    <figcaption className="muted">
      <span>waiting {seconds(timing.firstTextMs ?? timing.totalMs)}</span>
      {timing.longestGap && <span>longest gap {seconds(timing.longestGap.ms)}</span>}
      {timing.envelopeMs !== null && <span>envelope {seconds(timing.envelopeMs)}</span>}
    </figcaption>
  </figure>
);

export function TimingTab({ turn }: { turn: SavedTurn }) {
  const { timing, frames } = turn;
  const reported = turn.envelope?.otherKeys.responseTime;
  const backendTime = typeof reported === 'number' ? seconds(reported) : undefined;
  if (!turn.outcome) {
    return (
      <EmptyState title="Still streaming">The Frames tab shows each arrival meanwhile.</EmptyState>
    );
  }
  if (!timing) {
    return (
      <EmptyState title="No times">
        This recording does not say when its bytes arrived.
        {backendTime && ` The backend’s own time was ${backendTime}.`}
      </EmptyState>
    );
  }
  const { headersMs, firstTextMs, envelopeMs, totalMs, longestGap } = timing;
  const lastTextMs =
    frames.findLast(({ text, kind }) => text && kind !== 'translation')?.atMs ?? null;
  const phases = [
    ['Headers', 0, headersMs],
    ['First text', headersMs ?? 0, firstTextMs],
    ['Last text', firstTextMs, lastTextMs],
    ['Envelope', lastTextMs ?? headersMs, envelopeMs],
    ['End', envelopeMs ?? lastTextMs ?? headersMs ?? 0, totalMs],
  ] as const;
  const share = (ms: number) => `${(100 * ms) / (totalMs || 1)}%`;

  return (
    <div className="stack">
      <TimingPicture turn={turn} timing={timing} />
      <Section title="Since the request was sent">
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
              <dd>{to === null ? 'none' : seconds(to)}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <Facts
        of={{
          'Longest gap': longestGap ? (
            <>
              {seconds(longestGap.ms)}, before{' '}
              <Button variant="link" onClick={() => showFrames(turn.id, [longestGap.frame])}>
                frame {longestGap.frame + 1}
              </Button>
            </>
          ) : undefined,
          'Backend’s own time': backendTime,
        }}
      />
    </div>
  );
}
