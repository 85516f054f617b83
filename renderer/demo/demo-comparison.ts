import { create } from 'zustand';
import { call } from '../bridge';
import { setPreferences, usePreferences } from '../preferences/preferences-store';

export const usePreparingDemo = create(() => false);

const hasComparison = () => usePreferences.getState().comparison !== null;

/** Gives Replay something to open on, by asking both demos. It never displaces a comparison. */
export async function prepareDemoComparison(): Promise<void> {
  if (hasComparison() || usePreparingDemo.getState()) return;
  usePreparingDemo.setState(true, true);
  try {
    const comparison = await call('replay.recordDemo');
    if (!hasComparison()) setPreferences({ comparison });
  } finally {
    usePreparingDemo.setState(false, true);
  }
}
