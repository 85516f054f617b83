import { create } from 'zustand';
import { Button } from './button';
import { Dialog } from './dialog';
import { t } from './labels';

interface Confirmation {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  action: string;
  /** Going ahead loses something, so its button is red. */
  erases?: boolean;
}

const usePending = create<{ pending?: Confirmation & { answer: (yes: boolean) => void } }>(
  () => ({}),
);

export const confirm = (confirmation: Confirmation) =>
  new Promise<boolean>((resolve) => {
    usePending.getState().pending?.answer(false);
    function answer(yes: boolean) {
      usePending.setState({ pending: undefined });
      resolve(yes);
    }
    usePending.setState({ pending: { ...confirmation, answer } });
  });

export function ConfirmDialog() {
  const { pending } = usePending();
  if (!pending) return null;
  const { title, text, action, erases, answer } = pending;
  return (
    <Dialog
      title={title}
      onClose={() => answer(false)}
      onSubmit={() => answer(true)}
      actions={
        <>
          <Button onClick={() => answer(false)}>{t('Cancel')}</Button>
          <Button type="submit" variant="primary" data-erases={erases}>
            {action}
          </Button>
        </>
      }
    >
      <p>{text}</p>
    </Dialog>
  );
}
