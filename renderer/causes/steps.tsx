import { Check, CircleHelp, Minus, X } from 'lucide-react';
import { stepNames, type Explanation } from '#contract/cause';
import { word } from '#contract/word';
import { t } from '../ui/labels';
import { DocumentLink } from './document-link';

const results = {
  passed: { Icon: Check, tone: 'good', name: t('Yes') },
  failed: { Icon: X, tone: 'fault', name: t('No') },
  unknown: { Icon: CircleHelp, tone: 'warning', name: t('Not known') },
  'not-reached': { Icon: Minus, tone: 'neutral', name: t('Not reached') },
};

interface StepsProps {
  explanation: Explanation;
  deploymentId: string | undefined;
}

export const Steps = ({ explanation: { steps, right }, deploymentId }: StepsProps) => (
  <ol className="plain-list cause-steps">
    {steps.map(({ id, result, evidence, inferred }) => {
      const { Icon, tone, name } = results[result];
      const logTellsMore =
        result === 'failed' && (id === 'ingested' || id === 'labels') && right?.document?.status;
      return (
        <li key={id} data-step={id} data-result={result} data-tone={tone}>
          <Icon role="img" aria-label={name} aria-hidden={false} />
          <h3>
            {word(stepNames[id])}
            {inferred && result !== 'unknown' && <span className="muted"> {t('(inferred)')}</span>}
          </h3>
          {evidence && (
            <p className="muted">
              {word(evidence)}{' '}
              {logTellsMore && (
                <DocumentLink deploymentId={deploymentId} passage={right} tab="Ingestion log">
                  {t('Whole log')}
                </DocumentLink>
              )}
            </p>
          )}
        </li>
      );
    })}
  </ol>
);
