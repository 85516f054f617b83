import type { SavedTurn } from '#contract/session';

const HealthTab: (props: { turn: SavedTurn }) => null = () => null;
export default HealthTab;
