import { Pin } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import type { SavedTurn } from '#contract/session';
import { Button } from '../ui/button';

const PinDialog = lazy(() => import('./pin-dialog'));

export function PinToSuiteButton({ turn }: { turn: SavedTurn }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        <Pin aria-hidden /> Pin to suite
      </Button>
      <Suspense>{open && <PinDialog turn={turn} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
