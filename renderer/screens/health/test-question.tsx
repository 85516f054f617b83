import { useState } from 'react';
import type { TestResult } from '#contract/channels/health';
import type { HealthReport } from '#contract/health';
import { word } from '#contract/word';
import { seconds } from '#contract/format';
import { openSession } from '../../ask/ask-store';
import { call } from '../../bridge';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { FormDialog } from '../../ui/form-dialog';
import { Loading } from '../../ui/empty-state';
import { Field } from '../../ui/field';
import { t } from '../../ui/labels';
import { useAction } from '../../ui/use-action';

export function useTestQuestion(deploymentId: string) {
  const [result, setResult] = useState<TestResult | null>(null);
  const { run, busy, problem } = useAction(() => {
    setResult(null);
    return call('health.askTestQuestion', deploymentId);
  }, setResult);
  return { result: busy ? ('waiting' as const) : result, problem, send: () => run() };
}

function Result({ id, sessionId, verdict, timing }: TestResult) {
  return (
    <>
      <Badge tone={verdict.tone}>{word(verdict.label)}</Badge>
      <span>
        {word(verdict.headline)} {timing && t('It took {time}.', { time: seconds(timing.totalMs) })}
      </span>
      <Button variant="link" onClick={() => openSession(sessionId, id)}>
        {t('Open the answer')}
      </Button>
    </>
  );
}

export const TestQuestionStatus = ({ result }: { result: TestResult | 'waiting' }) => (
  <p className="row" role="status" aria-label={t('Test question')}>
    {result === 'waiting' ? (
      <Loading>{t('Waiting for the test answer…')}</Loading>
    ) : (
      <Result {...result} />
    )}
  </p>
);

export function TestQuestionDialog(props: { report: HealthReport; onClose: () => void }) {
  const { deploymentId, testQuestion } = props.report;
  const [text, setText] = useState(testQuestion);
  return (
    <FormDialog
      title={t('Change the test question')}
      onClose={props.onClose}
      action={t('Save')}
      onSubmit={() => call('health.setTestQuestion', { deploymentId, text })}
    >
      <Field
        label={t('Test question')}
        hint={t(
          'Choose one that this deployment’s documents answer: only sources prove that the search works.',
        )}
      >
        <input value={text} dir="auto" onChange={({ target }) => setText(target.value)} />
      </Field>
    </FormDialog>
  );
}
