import { ArrowLeftRight, Check } from 'lucide-react';
import { EscalateButton } from '../../escalation/escalate-button';
import { AsSentSwitch } from '../../turns/as-sent-switch';
import { Button } from '../../ui/button';
import { Select } from '../../ui/select';
import {
  addressOf,
  choose,
  openReplay,
  toggleDifferences,
  useReplay,
} from '../../replay/replay-store';
import { RerunButton } from '../../replay/rerun-button';
import { t } from '../../ui/labels';
import type { Side } from './use-sides';

export function ReplayHeader({ sides }: { sides: [Side] | [Side, Side] }) {
  const [a, b] = sides;
  const showDifferences = useReplay((replay) => replay.showDifferences);
  const title =
    a.turn?.question?.text ?? b?.turn?.question?.text ?? a.session?.title ?? t('Replay');
  const turns = a.session?.turns ?? [];
  const sessionIds = [...new Set(sides.flatMap(({ session }) => session?.id ?? []))];
  // From a suite, A is only the baseline, and B is the answer that failed.
  const isOfSuite = sides.every(({ session }) => session?.kind === 'suite');
  const resendable =
    (isOfSuite ? sides.toReversed() : sides).find(({ turn }) => turn?.question) ?? a;
  const shown = ({ turn, address }: Side) => (turn ? addressOf(turn) : address);

  return (
    <header className="row replay-header">
      <div className="replay-title">
        <h1 className="truncate" dir="auto" title={title}>
          {title}
        </h1>
        {a.turn && turns.length > 1 && (
          <Select
            variant="pill"
            aria-label={t('Turn')}
            value={a.turn.id}
            options={turns.map(({ id }, index) => [
              id,
              t('Turn {index} of {count}', { index: index + 1, count: turns.length }),
            ])}
            onChange={(turnId) =>
              openReplay({ ...a.address, turnId }, b ? { sessionId: b.address.sessionId } : null)
            }
          />
        )}
      </div>
      {a.turn && <AsSentSwitch variant="pill" />}
      {b ? (
        <>
          <Button variant="pill" aria-pressed={showDifferences} onClick={toggleDifferences}>
            {showDifferences && <Check aria-hidden />} {t('Show differences')}
          </Button>
          <Button aria-label={t('Swap A and B')} onClick={() => openReplay(shown(b), shown(a))}>
            <ArrowLeftRight aria-hidden />
          </Button>
        </>
      ) : (
        a.turn && (
          <Button onClick={() => choose({ side: 'B', beside: shown(a) })}>
            {t('Compare with…')}
          </Button>
        )
      )}
      {resendable.session && resendable.turn && (
        <RerunButton session={resendable.session} turn={resendable.turn} />
      )}
      {sessionIds.length > 0 && <EscalateButton sessionIds={sessionIds} />}
    </header>
  );
}
