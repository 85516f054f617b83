import { Suspense, useState } from 'react';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { EscalateDialog } from './escalate-dialog';

/** With two sessions, the outputs carry both and their comparison. */
export function EscalateButton({ sessionIds }: { sessionIds: string[] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button disabled={sessionIds.length === 0} onClick={() => setOpen(true)}>
        {t('Escalate')}
      </Button>
      <Suspense>
        {open && <EscalateDialog sessionIds={sessionIds} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
