import { Pin } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import type { SavedTurn } from '#contract/session';
import { Button } from '../ui/button';
import { t } from '../ui/labels';

const PinDialog = lazy(() => import('./pin-dialog'));

export function PinToSuiteButton({ turn }: { turn: SavedTurn }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" title={t('Pin to suite')} onClick={() => setOpen(true)}>
        <Pin aria-hidden /> <span className="spare-label">{t('Pin to suite')}</span>
      </Button>
      <Suspense>{open && <PinDialog turn={turn} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
