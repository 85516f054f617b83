import { CircleHelp } from 'lucide-react';
import { useEffect } from 'react';
import { word } from '#contract/word';
import { useCurrentDeployment } from '../deployments/deployments-store';
import { showScreen } from '../navigation/navigation';
import { Badge } from '../ui/badge';
import { t } from '../ui/labels';
import { attempt } from '../ui/notices-store';
import { followHealth, useReport } from './health-report';
import './health.css';

/** The title bar's few words on the current deployment. */
export function HealthSummary() {
  const deploymentId = useCurrentDeployment()?.id;
  const report = useReport(deploymentId);
  useEffect(() => {
    const left = new AbortController();
    attempt(followHealth(deploymentId ?? null, left.signal));
    return () => left.abort();
  }, [deploymentId]);

  if (!report?.checkedAt) return null;
  const { tone, label, situation, effect } = report.headline;
  return (
    <span role="status" aria-label={t('Service summary')} className="health-summary">
      <button
        type="button"
        title={`${word(situation)} ${word(effect)}`}
        onClick={() => showScreen('health')}
      >
        <Badge tone={tone} icon={tone === 'neutral' ? CircleHelp : undefined}>
          <span className="truncate">{word(label)}</span>
        </Badge>
      </button>
    </span>
  );
}
