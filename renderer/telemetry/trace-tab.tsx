import type { SavedTurn } from '#contract/session';

const TraceTab: (props: { turn: SavedTurn }) => null = () => null;
export default TraceTab;
