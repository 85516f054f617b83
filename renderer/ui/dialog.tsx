import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button } from './button';
import { t } from './labels';
import './overlays.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Makes Enter and a `type="submit"` button confirm. */
  onSubmit?: () => void;
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** Opens a `dialog` element as a modal while it is mounted, with the focus on its first control. */
export function useModal() {
  const ref = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    if (dialog && !dialog.open) dialog.showModal();
    dialog
      ?.querySelector<HTMLElement>(':is(input, select, textarea, [type=submit]):enabled')
      ?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return ref;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, onSubmit, actions, wide, children }: DialogProps) {
  const titleId = useId();
  return (
    <dialog
      ref={useModal()}
      className="dialog"
      data-wide={wide}
      aria-labelledby={titleId}
      onClose={onClose}
    >
      <form
        className="stack"
        onSubmit={(submit) => {
          submit.preventDefault();
          submit.stopPropagation();
          onSubmit?.();
        }}
      >
        <div className="row">
          <h2 id={titleId} className="dialog-title grow">
            {title}
          </h2>
          <Button variant="quiet" aria-label={t('Close')} onClick={onClose}>
            <X aria-hidden />
          </Button>
        </div>
        {children}
        {actions && <div className="row dialog-actions">{actions}</div>}
      </form>
    </dialog>
  );
}
