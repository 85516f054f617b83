import { useIsMutating, useMutation } from '@tanstack/react-query';
import { create } from 'zustand';
import { problemOf } from '#contract/problem';
import type { SavedTurn } from '#contract/session';
import { call } from '../bridge';
import { showTab } from './inspection-store';
import { amendTurn } from './sessions-store';

/** The figure or name that was clicked, by where it starts. */
export const usePickedItem = create<{ turnId: string | null; start: number | null }>(() => ({
  turnId: null,
  start: null,
}));

export function showSupport(turnId: string, start: number | null = null): void {
  usePickedItem.setState({ turnId, start });
  showTab(turnId, 'Evidence');
}

/** `busy` holds wherever the turn is shown, whichever view began the check. */
export function useSupportCheck({ id: turnId, sessionId }: SavedTurn) {
  const mutationKey = ['support.check', turnId];
  const { mutate, error } = useMutation({
    mutationKey,
    mutationFn: (deploymentId: string) => call('support.check', { turnId, deploymentId }),
    onSuccess: (checked) => amendTurn(sessionId, turnId, checked),
  });
  const busy = useIsMutating({ mutationKey }) > 0;
  return { check: mutate, busy, problem: error && problemOf(error) };
}
