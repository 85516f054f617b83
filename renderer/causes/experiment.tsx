import { FlaskConical } from 'lucide-react';
import { experimentNames, type Explanation } from '#contract/cause';
import type { SavedTurn } from '#contract/session';
import { word } from '#contract/word';
import { addressOf, openReplay } from '../replay/replay-store';
import { useTurnDeployment } from '../turns/use-turn-deployment';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { tryExperiment } from './enquiry-store';

interface ExperimentProps {
  turn: SavedTurn;
  explanation: Explanation;
  disabled: boolean;
}

/** What a re-run has shown, and the one question that would settle a suspected cause. */
export function Experiment({
  turn,
  explanation: { experiment, tried },
  disabled,
}: ExperimentProps) {
  const deployment = useTurnDeployment(turn);
  return (
    <>
      {tried && (
        <p>
          <strong>{t('Tried:')}</strong> {word(tried.result)}{' '}
          {tried.sessionId && (
            <Button
              variant="link"
              onClick={() => openReplay(addressOf(turn), { sessionId: tried.sessionId })}
            >
              {t('Compare the answers')}
            </Button>
          )}
        </p>
      )}
      {experiment && deployment && (
        <div className="row">
          <Button disabled={disabled} onClick={() => tryExperiment(turn.id, deployment)}>
            <FlaskConical aria-hidden /> {word(experimentNames[experiment])}
          </Button>
          <span className="muted">
            {t('This sends one question to {name}.', { name: deployment.name })}
          </span>
        </div>
      )}
    </>
  );
}
