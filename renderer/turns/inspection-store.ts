import { create } from 'zustand';

export type InspectorTab = 'Envelope' | 'Frames' | 'Timing' | 'Request' | 'Trace' | 'Health';

interface Inspection {
  turnId: string | null;
  tab: InspectorTab;
  picked: readonly number[];
}

const noFrames: readonly number[] = [];

/** The turn under inspection, and the frames that are picked in it. */
export const useInspection = create<Inspection>(() => ({
  turnId: null,
  tab: 'Envelope',
  picked: noFrames,
}));

export const inspect = (turnId: string | null) =>
  useInspection.setState({ turnId, picked: noFrames });

export const pickFrames = (turnId: string, picked: readonly number[]) =>
  useInspection.setState({ turnId, picked, tab: 'Frames' });

export const usePickedFrames = (turnId: string) =>
  useInspection((state) => (state.turnId === turnId ? state.picked : noFrames));
