import type { ReactNode } from 'react';
import type { Problem } from '#contract/problem';
import { useAction } from './use-action';
import { ProblemBanner } from './banner';
import { Button } from './button';
import { Dialog } from './dialog';
import { t } from './labels';

interface FormDialogProps {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  /** The dialog closes when this succeeds, and else shows why it did not. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  /** A control that would solve the problem, such as a button to sign in. */
  remedy?: (problem: Problem) => ReactNode;
  /** A further action, set apart at the start of the row of buttons. */
  aside?: ReactNode;
  disabled?: boolean;
  wide?: boolean;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps) {
  const { action, onSubmit, remedy, aside, disabled, children, ...dialog } = props;
  const { run, busy, problem } = useAction(onSubmit, dialog.onClose);

  return (
    <Dialog
      {...dialog}
      onSubmit={() => run()}
      actions={
        <>
          {aside && <span className="grow">{aside}</span>}
          <Button onClick={dialog.onClose}>{t('Cancel')}</Button>
          <Button type="submit" variant="primary" disabled={disabled} aria-busy={busy}>
            {action}
          </Button>
        </>
      }
    >
      {children}
      {problem && <ProblemBanner problem={problem}>{remedy?.(problem)}</ProblemBanner>}
    </Dialog>
  );
}
