import { create } from 'zustand';

export type InspectorTab =
  'Envelope' | 'Evidence' | 'Frames' | 'Timing' | 'Request' | 'Trace' | 'Logs' | 'Health';

interface Inspection {
  turnId: string | null;
  tab: InspectorTab;
  picked: readonly number[];
  /** Counts the links followed. Whatever hides frames, a filter or a closed pane, gives way at each. */
  linksFollowed: number;
}

const noFrames: readonly number[] = [];

/** The turn under inspection, and the frames that are picked in it. */
export const useInspection = create<Inspection>(() => ({
  turnId: null,
  tab: 'Envelope',
  picked: noFrames,
  linksFollowed: 0,
}));

export const inspect = (turnId: string | null) =>
  useInspection.setState({ turnId, picked: noFrames });

export const pickFrames = (turnId: string, picked: readonly number[]) =>
  useInspection.setState({ turnId, picked, tab: 'Frames' });

/** For a link, which promises to show its frames. */
export const showFrames = (turnId: string, picked: readonly number[]) =>
  useInspection.setState(({ linksFollowed }) => ({
    turnId,
    picked,
    tab: 'Frames',
    linksFollowed: linksFollowed + 1,
  }));

/** For a link, which promises to show that tab. */
export const showTab = (turnId: string, tab: InspectorTab) =>
  useInspection.setState(({ linksFollowed }) => ({
    turnId,
    picked: noFrames,
    tab,
    linksFollowed: linksFollowed + 1,
  }));

export const usePickedFrames = (turnId: string) =>
  useInspection((state) => (state.turnId === turnId ? state.picked : noFrames));
