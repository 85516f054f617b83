import { useEffect, useState } from 'react';
import { checkSteps, type CheckStep, type StepResult } from '#contract/connection-check';
import { word } from '#contract/word';
import { subscribe } from '../bridge';
import { ProblemRemedy } from '../deployments/problem-remedy';
import { Badge } from '../ui/badge';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Dialog } from '../ui/dialog';
import { Loading } from '../ui/empty-state';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';
import './connection-check.css';

const steps = Object.keys(checkSteps) as CheckStep[];

const states = {
  passed: { label: t('Passed'), tone: 'good' },
  warning: { label: t('Warning'), tone: 'warning' },
  failed: { label: t('Failed'), tone: 'fault' },
  skipped: { label: t('Skipped'), tone: 'neutral' },
} as const;

const wordsOf = (result: StepResult) =>
  'detail' in result
    ? word(result.detail)
    : `${word(result.problem.message)} ${word(result.problem.nextStep)}`;

const asText = (results: StepResult[]) =>
  results
    .map((result) => `${word(checkSteps[result.step])}: ${result.state}. ${wordsOf(result)}`)
    .concat(notChecked)
    .join('\n');

const notChecked = t(
  'No question was sent, so this does not show whether ChatQnA and the model answer. For that, send a test question from Health.',
);

function conclusion(results: StepResult[]) {
  const failed = results.find(({ state }) => state === 'failed');
  if (failed) return t('The check stopped at “{step}”.', { step: checkSteps[failed.step] });
  const warnings = results.filter(({ state }) => state === 'warning').length;
  return warnings > 0
    ? t(
        'No step failed, but mind the {count, plural, one {# warning} other {# warnings}}. {notChecked}',
        { count: warnings, notChecked },
      )
    : t('Your connection works. {notChecked}', { notChecked });
}

function useCheck(deploymentId: string) {
  const [runId, setRunId] = useState(() => crypto.randomUUID());
  const [progress, setProgress] = useState({ runId: '', results: [] as StepResult[] });
  useEffect(() => {
    const closed = new AbortController();
    subscribe('connectionCheck.progress', setProgress, closed.signal);
    return () => closed.abort();
  }, []);
  const { value, problem, loading } = useCall('connectionCheck.run', { deploymentId, runId });
  const soFar = progress.runId === runId ? progress.results : [];
  return {
    running: loading,
    results: loading ? soFar : (value ?? []),
    problem: loading ? undefined : problem,
    runAgain: () => setRunId(crypto.randomUUID()),
  };
}

interface ConnectionCheckDialogProps {
  deploymentId: string;
  onClose: () => void;
}

export function ConnectionCheckDialog({ deploymentId, onClose }: ConnectionCheckDialogProps) {
  const { running, results, problem, runAgain } = useCheck(deploymentId);
  return (
    <Dialog
      title={t('Check my connection')}
      wide
      onClose={onClose}
      onSubmit={runAgain}
      actions={
        <>
          <CopyButton copy={asText(results)} disabled={results.length === 0}>
            {t('Copy the results')}
          </CopyButton>
          <Button type="submit" variant="primary">
            {t('Check again')}
          </Button>
        </>
      }
    >
      {problem ? (
        <ProblemBanner problem={problem} />
      ) : (
        <p role="status">{running ? t('Checking…') : conclusion(results)}</p>
      )}
      <ol className="plain-list check-steps" aria-label={t('Steps')}>
        {steps.map((step, index) => {
          const result = results[index];
          return (
            <li key={step} aria-label={word(checkSteps[step])} data-state={result?.state}>
              <strong>{word(checkSteps[step])}</strong>
              {result ? (
                <Outcome result={result} deploymentId={deploymentId} />
              ) : (
                <span className="muted">
                  {running && index === results.length && <Loading>{t('Checking')}</Loading>}
                  {!running && t('Not checked')}
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}

function Outcome({ result, deploymentId }: { result: StepResult; deploymentId: string }) {
  const { label, tone } = states[result.state];
  return (
    <>
      <Badge tone={tone}>{label}</Badge>
      {'detail' in result ? (
        <p className="muted">{word(result.detail)}</p>
      ) : (
        <div className="check-advice">
          <p>{word(result.problem.message)}</p>
          <p>
            <strong>{t('What to do:')}</strong> {word(result.problem.nextStep)}
          </p>
          <ProblemRemedy problem={result.problem} deploymentId={deploymentId} />
        </div>
      )}
    </>
  );
}
