import { TriangleAlert } from 'lucide-react';
import { memo } from 'react';
import type { SavedTurn } from '#contract/session';
import { word } from '#contract/word';
import { seconds } from '#contract/format';
import { StreamStrip } from '../../turns/stream-strip';
import { pauseAt } from './player-store';
import type { SideName } from '../../replay/replay-store';
import { t } from '../../ui/labels';
import type { Timeline, Track } from './timeline';

/** A side's turn, with its place on the clock. */
export interface Lane {
  name: SideName;
  turn: SavedTurn;
  track: Track;
}

const shortestPauseMs = 1000;
/** Of the timeline's length; a narrower pause has no room for its label. */
const narrowestPause = 0.06;

/** Where a position stands, from 0 to 1. */
export const shareOf = ({ start, end }: Timeline, position: number) =>
  end > start ? (position - start) / (end - start) : 1;

export const percent = (share: number) => `${100 * share}%`;

function pausesOf({ turn, track }: Omit<Lane, 'name'>, timeline: Timeline) {
  const firstText = turn.frames.findIndex(({ text }) => text);
  if (timeline.unit !== 'ms' || firstText < 0) return [];
  const shortest = Math.max(shortestPauseMs, narrowestPause * timeline.end);
  const pauses: { from: number; to: number }[] = [];
  track.arrivals.forEach((from, index) => {
    const to = track.arrivals[index + 1] ?? track.end;
    if (index >= firstText && to - from >= shortest) pauses.push({ from, to });
  });
  return pauses;
}

/** One stream along the clock: its frames and envelope, its pauses, and a way to each finding. */
export const LanePicture = memo(function LanePicture(props: Lane & { timeline: Timeline }) {
  const { name, turn, track, timeline } = props;
  const share = (position: number) => shareOf(timeline, position);
  return (
    <div className="lane" data-side={name} data-letter={name}>
      <StreamStrip
        turn={turn}
        position={(_, index) => share(track.arrivals[index] ?? 0)}
        waitFrom={timeline.unit === 'ms' ? share(track.start) : null}
      />
      {pausesOf(props, timeline).map(({ from, to }) => (
        <span
          key={from}
          className="lane-pause"
          style={{ left: percent(share(from)), right: percent(1 - share(to)) }}
        >
          <span className="truncate">{t('pause {time}', { time: seconds(to - from) })}</span>
        </span>
      ))}
      {turn.findings.map(({ code, message, severity, frames }) => {
        const from = track.arrivals[frames[0] ?? -1];
        if (from === undefined) return null;
        return (
          <button
            key={code}
            type="button"
            className="lane-finding"
            data-tone={severity}
            style={{ left: percent(share(from)) }}
            title={word(message)}
            aria-label={t('Go to {code} in {name}', { code, name })}
            onClick={() => pauseAt(from)}
          >
            <TriangleAlert aria-hidden />
          </button>
        );
      })}
    </div>
  );
});
