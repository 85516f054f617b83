import { Check, Keyboard, Pause, Play, StepBack, StepForward } from 'lucide-react';
import { seconds } from '#contract/format';
import { Button } from '../../ui/button';
import { Facts } from '../../ui/facts';
import { t } from '../../ui/labels';
import { Popover } from '../../ui/popover';
import { Select } from '../../ui/select';
import { LanePicture, percent, shareOf, type Lane } from './lanes';
import { keyHelp } from './player-keys';
import {
  align,
  positionOn,
  seek,
  speeds,
  step,
  togglePlay,
  toggleSkipWaiting,
  usePlayer,
} from './player-store';
import { hasTimes, stepBack, stepForward, type Timeline } from './timeline';
import './transport.css';

interface TransportProps {
  timeline: Timeline;
  lanes: Lane[];
  /** While an answer is still arriving. */
  disabled: boolean;
}

export function Transport({ timeline, lanes, disabled }: TransportProps) {
  const untimed = lanes.filter(({ turn }) => !hasTimes(turn)).map(({ name }) => name);
  return (
    <section className="card transport" aria-label={t('Player')}>
      <div className="row">
        <Controls timeline={timeline} lanes={lanes} disabled={disabled} />
        <span className="muted grow">
          {untimed.length > 0 &&
            t(
              '{sides} {count, plural, one {has} other {have}} no times, so the replay steps by frame.',
              { sides: untimed, count: untimed.length },
            )}
        </span>
        <Readout timeline={timeline} />
        <Popover
          label={t('Keys')}
          trigger={
            <Button variant="quiet" aria-label={t('Keys')}>
              <Keyboard aria-hidden />
            </Button>
          }
        >
          <Facts of={keyHelp} />
          <p className="muted">
            {t('A stroke is text arriving, a dot the envelope, a triangle a finding.')}
          </p>
        </Popover>
      </div>
      <div className="lanes">
        {lanes.map((lane) => (
          <LanePicture key={lane.name} {...lane} timeline={timeline} />
        ))}
        <Scrubber timeline={timeline} disabled={disabled} />
      </div>
    </section>
  );
}

function Controls({ timeline, lanes, disabled }: TransportProps) {
  const playing = usePlayer((player) => player.playing);
  const speed = usePlayer((player) => player.speed);
  const skipWaiting = usePlayer((player) => player.skipWaiting);
  const alignment = usePlayer((player) => player.alignment);
  const timed = timeline.unit === 'ms';
  return (
    <>
      <Button
        aria-label={t('Previous frame')}
        disabled={disabled}
        onClick={() => step(timeline, stepBack)}
      >
        <StepBack aria-hidden />
      </Button>
      <Button variant="primary" disabled={disabled} onClick={() => togglePlay(timeline)}>
        {playing ? <Pause aria-hidden /> : <Play aria-hidden />}
        {playing ? t('Pause') : t('Play')}
      </Button>
      <Button
        aria-label={t('Next frame')}
        disabled={disabled}
        onClick={() => step(timeline, stepForward)}
      >
        <StepForward aria-hidden />
      </Button>
      <Select
        variant="pill"
        aria-label={t('Speed')}
        value={String(speed)}
        options={speeds.map((each) => [String(each), `${each}×`])}
        onChange={(chosen) => usePlayer.setState({ speed: Number(chosen) })}
      />
      {lanes.length > 1 && (
        <Select
          variant="pill"
          aria-label={t('Align')}
          value={alignment}
          options={[
            ['request', timed ? t('Align: request sent') : t('Align: first frame')],
            ['first-text', t('Align: first text')],
          ]}
          onChange={(chosen) => align(timeline, chosen)}
        />
      )}
      {timed && (
        <Button variant="pill" aria-pressed={skipWaiting} onClick={toggleSkipWaiting}>
          {skipWaiting && <Check aria-hidden />} {t('Skip waiting')}
        </Button>
      )}
    </>
  );
}

const usePosition = (timeline: Timeline) => usePlayer((player) => positionOn(timeline, player));

const spelled = ({ unit, end }: Timeline, position: number) =>
  unit === 'ms'
    ? `${seconds(Math.max(0, position))} / ${seconds(end)}`
    : t('frame {position} / {end}', { position: Math.floor(position), end });

const Readout = ({ timeline }: { timeline: Timeline }) => (
  <code className="readout">{spelled(timeline, usePosition(timeline))}</code>
);

/** A real slider, unseen, lies over the lanes; the line is its thumb. */
function Scrubber({ timeline, disabled }: Omit<TransportProps, 'lanes'>) {
  const position = usePosition(timeline);
  return (
    <>
      <input
        type="range"
        aria-label={t('Position')}
        aria-valuetext={spelled(timeline, position)}
        min={0}
        max={Math.ceil(timeline.end)}
        value={position === timeline.end ? Math.ceil(position) : Math.floor(position)}
        disabled={disabled}
        onChange={({ target }) => seek(timeline, target.valueAsNumber)}
      />
      <div className="playhead" style={{ left: percent(shareOf(timeline, position)) }} />
    </>
  );
}
