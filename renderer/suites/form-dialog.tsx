import { useState, type ReactNode } from 'react';
import { problemOf, type Problem } from '#contract/problem';
import { ProblemRemedy } from '../deployments/problem-remedy';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';

interface FormDialogProps {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  /** The dialog closes when this succeeds, and else shows why it did not. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  /** The deployment that a problem would be about. */
  deploymentId?: string;
  disabled?: boolean;
  wide?: boolean;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps) {
  const { action, onSubmit, deploymentId, disabled, children, ...dialog } = props;
  const [{ busy, problem }, setState] = useState<{ busy?: boolean; problem?: Problem }>({});

  function submit() {
    if (busy) return;
    setState({ busy: true });
    onSubmit().then(dialog.onClose, (error: unknown) => setState({ problem: problemOf(error) }));
  }

  return (
    <Dialog
      {...dialog}
      onSubmit={submit}
      actions={
        <>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={disabled} aria-busy={busy}>
            {action}
          </Button>
        </>
      }
    >
      {children}
      {problem && (
        <ProblemBanner problem={problem}>
          {deploymentId && <ProblemRemedy problem={problem} deploymentId={deploymentId} />}
        </ProblemBanner>
      )}
    </Dialog>
  );
}
