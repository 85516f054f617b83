import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useInspection } from '../../turns/inspection-store';
import Inspector from '../../inspector/inspector';
import { Button } from '../../ui/button';
import type { Lane } from './lanes';
import type { SideName } from '../../replay/replay-store';
import { t } from '../../ui/labels';
import { SideBadge } from './side-badge';
import type { Side } from './use-sides';

/** The side whose inspector is open. Picking a frame, by a word or a finding, opens its side's. */
export function useInspectedSide(sides: Side[]) {
  const [inspected, setInspected] = useState<SideName | null>(null);
  const showPick = useEffectEvent((turnId: string | null) => {
    const side = sides.find(({ turn }) => turn?.id === turnId);
    if (side) setInspected(side.name);
  });
  useEffect(
    () =>
      useInspection.subscribe(({ turnId, picked, linksFollowed }, before) => {
        const hasPicked = picked.length > 0 && picked !== before.picked;
        if (hasPicked || linksFollowed !== before.linksFollowed) showPick(turnId);
      }),
    [],
  );
  return [inspected, setInspected] as const;
}

export function SideInspector({ lane, onClose }: { lane: Lane; onClose: () => void }) {
  const [opener] = useState(() => document.activeElement);
  function close() {
    onClose();
    if (opener instanceof HTMLElement) opener.focus();
  }
  return (
    <div className="side-inspector" onKeyDown={({ key }) => key === 'Escape' && close()}>
      <div className="row">
        <SideBadge name={lane.name} />
        <h2 className="grow truncate">{lane.turn.deploymentName}</h2>
        <Button autoFocus variant="quiet" aria-label={t('Close the inspector')} onClick={close}>
          <X aria-hidden />
        </Button>
      </div>
      <Inspector turn={lane.turn} label={t('Inspector {name}', { name: lane.name })} />
    </div>
  );
}
