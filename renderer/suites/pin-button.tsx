import { Pin } from 'lucide-react';
import { useState } from 'react';
import type { SavedTurn } from '#contract/session';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { loadedLater } from '../ui/loaded-later';

const PinDialog = loadedLater(() => import('./pin-dialog'));

export function PinToSuiteButton({ turn }: { turn: SavedTurn }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" title={t('Pin to suite')} onClick={() => setOpen(true)}>
        <Pin aria-hidden /> <span className="spare-label">{t('Pin to suite')}</span>
      </Button>
      {open && <PinDialog turn={turn} onClose={() => setOpen(false)} />}
    </>
  );
}
