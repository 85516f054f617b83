import { demoQuestions } from '#contract/demo';
import type { DeploymentEntry } from '#contract/deployment';
import { SampleTickets } from '../../demo/sample-tickets';
import { Button } from '../../ui/button';
import { EmptyState, Loading } from '../../ui/empty-state';
import { attempt } from '../../ui/notices-store';
import { send, useUnsent } from '../../ask/ask-store';
import { t } from '../../ui/labels';
import { QuestionBubble } from './question-bubble';

export function NewSession({ deployment }: { deployment: DeploymentEntry }) {
  const sending = useUnsent();
  if (sending !== undefined) {
    return (
      <div className="stack conversation sending">
        <QuestionBubble text={sending} />
        <Loading>{t('Connecting to {name}…', { name: deployment.name })}</Loading>
      </div>
    );
  }
  const suggestions = demoQuestions.map((text) => (
    <Button key={text} onClick={() => attempt(send(deployment, text))}>
      {text}
    </Button>
  ));
  return (
    <EmptyState
      title={t('New session')}
      actions={
        deployment.demo && (
          <>
            {suggestions}
            {deployment.id === 'demo' && <SampleTickets />}
          </>
        )
      }
    >
      {deployment.demo
        ? t('The demo answers from invented documents. Pick a fault below to see how it is found.')
        : t('Ask what the citizen asked. Every byte of the reply is recorded with its time.')}
    </EmptyState>
  );
}
