import { useEffect } from 'react';
import {
  align,
  changeSpeed,
  pauseAt,
  positionOn,
  seek,
  step,
  togglePlay,
  toggleSkipWaiting,
  usePlayer,
} from './player-store';
import { toggleDifferences } from '../../replay/replay-store';
import { t } from '../../ui/labels';
import { shifted, stepBack, stepForward, type Timeline } from './timeline';

export const keyHelp = {
  [t('Space or K')]: t('Play or pause'),
  '← →': t('Previous or next frame'),
  [t('Shift ← →')]: t('A second back or on'),
  [t('Home, End')]: t('The start or the end'),
  '− +': t('Slower or faster'),
  S: t('Skip waiting'),
  A: t('Align on the request or on first text'),
  D: t('Show differences'),
};

const jump = (ms: number) => (timeline: Timeline) =>
  seek(timeline, shifted(timeline, positionOn(timeline), ms));

const actions: Partial<Record<string, (timeline: Timeline) => void>> = {
  ' ': togglePlay,
  k: togglePlay,
  ArrowLeft: (timeline) => step(timeline, stepBack),
  ArrowRight: (timeline) => step(timeline, stepForward),
  'Shift+ArrowLeft': jump(-1000),
  'Shift+ArrowRight': jump(1000),
  Home: (timeline) => seek(timeline, timeline.start),
  End: (timeline) => pauseAt(timeline.end),
  '-': () => changeSpeed(-1),
  '+': () => changeSpeed(1),
  '=': () => changeSpeed(1),
  s: toggleSkipWaiting,
  a: (timeline) =>
    align(timeline, usePlayer.getState().alignment === 'request' ? 'first-text' : 'request'),
  d: toggleDifferences,
};

/** Everywhere else the keys are the player's: Enter still presses a button, and ↑ ↓ work a list. */
const withOwnKeys =
  'input:not([type=range], [type=checkbox]), textarea, option, dialog, [role=dialog], [role=menu]';
const pressedBySpaceAlone = '[type=checkbox]';

function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (key.length > 1) return shiftKey ? `Shift+${key}` : key;
  // Under an Arabic or Thai layout the letter differs, and the key's position decides.
  return (/[ -~]/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
}

export function usePlayerKeys(timeline: Timeline, enabled: boolean): void {
  useEffect(() => {
    if (!enabled) return;
    function onKey(press: KeyboardEvent) {
      const target = press.target instanceof Element ? press.target : document.body;
      if (press.defaultPrevented || press.ctrlKey || press.metaKey || press.altKey) return;
      if (target.closest(withOwnKeys)) return;
      if (press.key === ' ' && target.matches(pressedBySpaceAlone)) return;
      const action = actions[nameOf(press)];
      if (!action) return;
      press.preventDefault();
      action(timeline);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [timeline, enabled]);
}
