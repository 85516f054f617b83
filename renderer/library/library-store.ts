import { create } from 'zustand';
import { undoDeleteMs, type SessionHeader } from '#contract/session';
import type { Outcome } from '#contract/turn';
import { setDeleted } from '../turns/sessions-store';
import { attempt, notify } from '../ui/notices-store';

/** As the form holds them: blank means "any". */
export const noFilters = {
  deploymentId: '',
  outcome: '' as Outcome | '',
  finding: '',
  language: '',
  firstDay: '',
  lastDay: '',
};

export const useLibrary = create(() => ({
  text: '',
  filters: noFilters,
  /** The session whose details are being edited. */
  editing: null as SessionHeader | null,
}));

export const editDetails = (editing: SessionHeader | null) => useLibrary.setState({ editing });

export async function deleteSession({ id }: SessionHeader): Promise<void> {
  await setDeleted(id, true);
  notify('The session was deleted.', {
    key: id,
    forMs: undoDeleteMs - 500,
    action: { label: 'Undo', run: () => attempt(setDeleted(id, false)) },
  });
}
