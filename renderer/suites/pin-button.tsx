import type { SavedTurn } from '#contract/session';

export const PinToSuiteButton: (props: { turn: SavedTurn }) => null = () => null;
