import { create } from 'zustand';
import { undoDeleteMs, type SessionHeader, type SessionListing } from '#contract/session';
import type { Outcome } from '#contract/turn';
import { noCaseFilter } from '../cases/case-filter';
import { setDeleted } from '../turns/sessions-store';
import { t } from '../ui/labels';
import { attempt, dismiss, notify, useNotices } from '../ui/notices-store';

/** As the form holds them: blank means "any". */
export const noFilters = {
  deploymentId: '',
  outcome: '' as Outcome | '',
  finding: '',
  language: '',
  firstDay: '',
  lastDay: '',
  ...noCaseFilter,
};

export const useLibrary = create(() => ({
  text: '',
  filters: noFilters,
  /** Shown until main has loaded its core, and lists them itself. */
  listedAtLaunch: undefined as SessionListing[] | undefined,
  /** The session whose details are being edited. */
  editing: null as SessionHeader | null,
}));

export const editDetails = (editing: SessionHeader | null) => useLibrary.setState({ editing });

const deletedKey = 'deleted ';

/** A deletion can be undone for as long as its notice shows. */
const undoable = () =>
  useNotices.getState().notices.filter(({ key }) => key.startsWith(deletedKey));

export async function deleteSession({ id }: SessionHeader): Promise<void> {
  await setDeleted(id, true);
  notify(t('The session was deleted.'), {
    key: deletedKey + id,
    forMs: undoDeleteMs - 500,
    action: { label: t('Undo'), run: () => attempt(setDeleted(id, false)) },
  });
}

// In a text field that holds text, Ctrl+Z stays that field's own.
addEventListener('keydown', (press) => {
  // Under an Arabic or Thai layout the letter differs, and the key's position decides.
  const isZ = /^[a-z]$/i.test(press.key) ? /z/i.test(press.key) : press.code === 'KeyZ';
  if (!isZ || !(press.ctrlKey || press.metaKey) || press.shiftKey || press.altKey) return;
  const { target } = press;
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  const latest = undoable().at(-1);
  if (!latest || (isField && target.value !== '')) return;
  press.preventDefault();
  dismiss(latest);
  latest.action?.run();
});
