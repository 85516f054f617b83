import type { SavedTurn, Session } from '#contract/session';

export const ReplayActions: (props: { session: Session; turn: SavedTurn }) => null = () => null;

export const RerunHost = () => null;
