import { ChevronDown, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { dayAndTime } from '#contract/format';
import { addressOf, choose, openReplay, type SideName } from '../../replay/replay-store';
import { t } from '../../ui/labels';
import { SideBadge } from './side-badge';
import type { Side } from './use-sides';

interface PaneHeaderProps {
  name: SideName;
  sides: Side[];
  children?: ReactNode;
}

/** Says whose answer a pane holds, and lets the operator put another there. */
export function PaneHeader({ name, sides, children }: PaneHeaderProps) {
  const { turn, session, rerun } = sides.find((side) => side.name === name) ?? {};
  const other = sides.find((side) => side.name !== name);
  const beside = other?.turn ? addressOf(other.turn) : (other?.address ?? null);
  return (
    <header className="pane-header">
      <SideBadge name={name} />
      <button
        type="button"
        className="pane-origin"
        title={t('Choose another session for {name}', { name })}
        onClick={() => choose({ side: name, beside })}
      >
        <strong className="truncate">
          {turn?.deploymentName ||
            (rerun?.deploymentName ?? session?.title ?? t('Choose a session'))}
        </strong>
        {turn && <span className="muted truncate">{dayAndTime(turn.startedAt)}</span>}
        <ChevronDown aria-hidden />
      </button>
      {children}
      {beside && (
        <Button
          variant="quiet"
          aria-label={t('Close {name}', { name })}
          onClick={() => openReplay(beside, null)}
        >
          <X aria-hidden />
        </Button>
      )}
    </header>
  );
}
