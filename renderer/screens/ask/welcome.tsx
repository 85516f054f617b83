import { openConnectDialog } from '../../deployments/deployments-store';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { attempt } from '../../ui/notices-store';
import { SampleTickets } from '../../demo/sample-tickets';
import { tryDemo } from '../../demo/try-demo';
import { t } from '../../ui/labels';

export const Welcome = () => (
  <EmptyState
    title={t('From a complaint to its cause')}
    actions={
      <>
        <Button onClick={() => openConnectDialog()}>{t('Connect a deployment')}</Button>
        <Button variant="primary" autoFocus onClick={() => attempt(tryDemo())}>
          {t('Try the demo')}
        </Button>
        <SampleTickets />
      </>
    }
  >
    {t(
      'Ask a GENIE.AI or OPEA chatbot what the citizen asked, and see what its answer was made of. The demo runs on this computer, with invented documents.',
    )}
  </EmptyState>
);
