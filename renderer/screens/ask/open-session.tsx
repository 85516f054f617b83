import type { SavedTurn, Session } from '#contract/session';
import { Conversation } from './conversation';
import { SessionHeader } from './session-header';

export default function OpenSession({ session, turn }: { session: Session; turn: SavedTurn }) {
  return (
    <>
      <SessionHeader session={session} turn={turn} />
      <Conversation key={session.id} session={session} inspectedId={turn.id} />
    </>
  );
}
