import { useState } from 'react';
import { Button } from '../ui/button';
import { ConnectionCheckDialog } from './connection-check-dialog';

export function ConnectionCheckButton({ deploymentId }: { deploymentId: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Check my connection</Button>
      {open && <ConnectionCheckDialog deploymentId={deploymentId} onClose={() => setOpen(false)} />}
    </>
  );
}
