import { partnerOf } from '#contract/pairing';
import type { TurnAddress } from '#contract/preferences';
import type { RerunProgress } from '#contract/rerun';
import type { SavedTurn, Session } from '#contract/session';
import { useSession } from '../../turns/sessions-store';
import type { SideName } from '../../replay/replay-store';
import { useReruns } from '../../replay/rerun-store';

export interface Side {
  name: SideName;
  address: TurnAddress;
  /** Undefined while it loads; null if there is none, or none yet. */
  session: Session | null | undefined;
  turn: SavedTurn | undefined;
  /** The re-run that is still filling the session. */
  rerun: RerunProgress | undefined;
}

const turnAt = (session: Side['session'], { turnId }: TurnAddress) =>
  session?.turns.find(({ id }) => id === turnId);

/** Finds the turns that two addresses stand for, and follows them as they stream. */
export function useSides(a: TurnAddress, b: TurnAddress | null): [Side] | [Side, Side] {
  const [sessionA, sessionB] = [useSession(a.sessionId), useSession(b?.sessionId ?? null)];
  const reruns = useReruns(({ open }) => open);
  const side = (name: SideName, address: TurnAddress, session: Side['session']) => ({
    name,
    address,
    session,
    rerun: reruns.find(({ sessionId }) => sessionId === address.sessionId),
  });

  const turnA = turnAt(sessionA, a) ?? sessionA?.turns[0];
  const sideA = { ...side('A', a, sessionA), turn: turnA };
  if (!b) return [sideA];
  const turnsB = sessionB?.turns ?? [];
  const turnB =
    turnAt(sessionB, b) ??
    (turnA && sessionA ? partnerOf(turnA, sessionA.turns, turnsB) : turnsB[0]);
  return [sideA, { ...side('B', b, sessionB), turn: turnB }];
}

/** Its answer is loading, about to be asked for, or streaming. */
export const isArriving = ({ session, turn, rerun }: Side) =>
  turn ? !turn.outcome : session === undefined || (!!rerun && !rerun.wait && !rerun.problem);
