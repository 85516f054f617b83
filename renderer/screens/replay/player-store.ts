import { useEffect } from 'react';
import { create } from 'zustand';
import { advance, within, type Alignment, type Timeline } from './timeline';

export const speeds = [0.25, 0.5, 1, 2, 4, 8, 16];

interface Player {
  /** On the timeline. Null until it is moved: all that has arrived is shown. */
  position: number | null;
  playing: boolean;
  speed: number;
  skipWaiting: boolean;
  alignment: Alignment;
}

export const usePlayer = create<Player>(() => ({
  position: null,
  playing: false,
  speed: 1,
  skipWaiting: false,
  alignment: 'request',
}));

export const positionOn = (timeline: Timeline, { position } = usePlayer.getState()) =>
  within(timeline, position ?? timeline.end);

/** Play goes on from there, if it was playing. */
export const seek = (timeline: Timeline, position: number) =>
  usePlayer.setState({ position: within(timeline, position) });

export const pauseAt = (position: number) => usePlayer.setState({ position, playing: false });

export const step = (timeline: Timeline, next: (timeline: Timeline, from: number) => number) =>
  pauseAt(next(timeline, positionOn(timeline)));

export function togglePlay(timeline: Timeline): void {
  const position = positionOn(timeline);
  usePlayer.setState(({ playing }) => ({
    playing: !playing,
    position: !playing && position === timeline.end ? timeline.start : position,
  }));
}

export const changeSpeed = (by: 1 | -1) =>
  usePlayer.setState(({ speed }) => ({ speed: speeds[speeds.indexOf(speed) + by] ?? speed }));

export const toggleSkipWaiting = () =>
  usePlayer.setState(({ skipWaiting }) => ({ skipWaiting: !skipWaiting }));

/** The same number would be another moment on the new clock, so a finished replay stays finished. */
export const align = (timeline: Timeline, alignment: Alignment) =>
  usePlayer.setState(({ position }) => ({
    alignment,
    position: position === timeline.end ? null : position,
  }));

/** Runs the clock while it plays, and lets go of the playhead when `shown` changes. */
export function useClock(timeline: Timeline, shown: string): void {
  useEffect(() => () => usePlayer.setState({ position: null, playing: false }), [shown]);

  const playing = usePlayer((player) => player.playing);
  useEffect(() => {
    if (!playing) return;
    let before = performance.now();
    let request = requestAnimationFrame(function onFrame() {
      const player = usePlayer.getState();
      if (!player.playing) return;
      const now = performance.now();
      const position = advance(timeline, positionOn(timeline), now - before, player);
      before = now;
      usePlayer.setState({ position, playing: position < timeline.end });
      request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, timeline]);
}
