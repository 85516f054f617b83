import { useEffect } from 'react';
import { create } from 'zustand';
import { useAsk } from '../ask/ask-store';
import { useCases } from '../turns/use-cases';
import { useScreenName } from '../navigation/navigation';
import { notify } from '../ui/notices-store';

export interface Hints {
  first: string;
  /** Takes the first one's place once the cause is found. */
  afterCause?: string;
}

/** The sample ticket being worked. One without a session is worked in Queries. */
export const useOpenTicket = create<{ hints: Hints; sessionId?: string } | null>(() => null);

const readingTimeMs = 30_000;

/** Says what to do next, until that is done or the newcomer goes elsewhere. */
export function TicketHint({ hints, sessionId }: { hints: Hints; sessionId?: string }) {
  const screen = useScreenName();
  const shownId = useAsk((ask) => ask.sessionId);
  const held = useCases().find((each) => each.sessionId === sessionId);
  const isThere = sessionId ? screen === 'ask' && shownId === sessionId : screen === 'queries';
  const wasVerified = held?.history.some(({ type }) => type === 'verification');
  const nextStep = held ? hints.afterCause : hints.first;
  const hint = isThere && !wasVerified ? nextStep : undefined;

  useEffect(() => {
    if (hint) return notify(hint, { forMs: readingTimeMs });
    useOpenTicket.setState(null, true);
  }, [hint]);
  return null;
}
