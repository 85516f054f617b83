import { RotateCw } from 'lucide-react';
import { call } from '../../bridge';
import { inspect } from '../../turns/inspection-store';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { t } from '../../ui/labels';
import { useAction } from '../../ui/use-action';

export function AskAgain({ turnId }: { turnId: string }) {
  const { run, busy, problem } = useAction(
    () => call('turns.askAgain', turnId),
    (started) => inspect(started.turnId),
  );
  return (
    <>
      <div className="row">
        <Button aria-busy={busy} onClick={() => run()}>
          <RotateCw aria-hidden /> {t('Ask again')}
        </Button>
      </div>
      {problem && <ProblemBanner problem={problem} />}
    </>
  );
}
