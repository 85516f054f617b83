import { useState } from 'react';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { ConnectionCheckDialog } from './connection-check-dialog';

export function ConnectionCheckButton({ deploymentId }: { deploymentId: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('Check my connection')}</Button>
      {open && <ConnectionCheckDialog deploymentId={deploymentId} onClose={() => setOpen(false)} />}
    </>
  );
}
