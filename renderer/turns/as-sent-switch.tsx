import { create } from 'zustand';
import { Button, type ButtonProps } from '../ui/button';
import { t } from '../ui/labels';

/** Whether answers are shown as they were sent. One choice holds for all, so that they compare. */
export const useAsSent = create(() => false);

export function AsSentSwitch({ variant = 'quiet' }: Pick<ButtonProps, 'variant'>) {
  const asSent = useAsSent();
  return (
    <Button
      variant={variant}
      aria-pressed={asSent}
      title={t('Show every character of the answer, without the formatting of the citizen’s page')}
      onClick={() => useAsSent.setState(!asSent, true)}
    >
      {t('Show as sent')}
    </Button>
  );
}
