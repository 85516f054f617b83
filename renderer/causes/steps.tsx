import { Check, CircleHelp, Minus, X } from 'lucide-react';
import { stepNames, type Explanation } from '#contract/cause';
import { word } from '#contract/word';
import { DocumentLink } from './document-link';

const results = {
  passed: { Icon: Check, tone: 'good', name: 'Yes' },
  failed: { Icon: X, tone: 'fault', name: 'No' },
  unknown: { Icon: CircleHelp, tone: 'warning', name: 'Not known' },
  'not-reached': { Icon: Minus, tone: 'neutral', name: 'Not reached' },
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
            {inferred && result !== 'unknown' && <span className="muted"> (inferred)</span>}
          </h3>
          {evidence && (
            <p className="muted">
              {word(evidence)}{' '}
              {logTellsMore && (
                <DocumentLink deploymentId={deploymentId} passage={right} tab="Ingestion log">
                  Whole log
                </DocumentLink>
              )}
            </p>
          )}
        </li>
      );
    })}
  </ol>
);
