import { useEffect } from 'react';
import { isDemo } from '#contract/demo';
import { usePreferences } from '../../preferences/preferences-store';
import { Button } from '../../ui/button';
import { EmptyState, Loading } from '../../ui/empty-state';
import { attempt } from '../../ui/notices-store';
import { prepareDemoComparison, usePreparingDemo } from '../../demo/demo-comparison';
import { choose } from '../../replay/replay-store';
import { t } from '../../ui/labels';
import './replay.css';
import { Stage } from './stage';

export default function ReplayScreen() {
  const comparison = usePreferences((preferences) => preferences.comparison);
  return comparison ? <Stage {...comparison} /> : <NothingToReplay />;
}

function NothingToReplay() {
  const inDemo = usePreferences(({ deploymentId }) => isDemo(deploymentId));
  const preparing = usePreparingDemo();
  useEffect(() => {
    if (inDemo) attempt(prepareDemoComparison());
  }, [inDemo]);

  return (
    <div className="screen">
      <h1>{t('Replay')}</h1>
      <EmptyState
        title={t('Play an answer back, or set two side by side')}
        actions={
          preparing ? (
            <Loading>{t('Starting the demo…')}</Loading>
          ) : (
            <>
              <Button variant="primary" onClick={() => choose({ side: 'A', beside: null })}>
                {t('Choose a session')}
              </Button>
              <Button onClick={() => attempt(prepareDemoComparison())}>
                {t('Compare the two demos')}
              </Button>
            </>
          )
        }
      >
        {t(
          'Every answer is recorded as it arrives. Re-run one to see which sources and figures have changed since.',
        )}
      </EmptyState>
    </div>
  );
}
