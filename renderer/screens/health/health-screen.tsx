import { RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { isDemo } from '#contract/demo';
import { checkEveryMs, type HealthReport } from '#contract/health';
import { tryDemo } from '../../demo/try-demo';
import { ConnectionCheckButton } from '../../connection-check/connection-check-button';
import { openConnectDialog, useCurrentDeployment } from '../../deployments/deployments-store';
import { MetricsPanel } from '../../telemetry/metrics-panel';
import { Banner, ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { EmptyState, Loading } from '../../ui/empty-state';
import { attempt } from '../../ui/notices-store';
import { useCall } from '../../loading/use-call';
import { AddServiceDialog } from './add-service-dialog';
import { CertificateExpiry } from './certificate-expiry';
import { DemoSwitches } from './demo-switches';
import { useReport } from '../../health/health-report';
import '../../health/health.css';
import { ServiceDialog } from './service-dialog';
import { ServiceMap } from './service-map';
import { ServiceTable } from './service-table';
import { HeadlineBanner } from '../../health/states';
import { rich, t } from '../../ui/labels';
import { TestQuestionDialog, TestQuestionStatus, useTestQuestion } from './test-question';

function Services({ report }: { report: HealthReport }) {
  const [openName, setOpenName] = useState<string | null>(null);
  const [dialog, setDialog] = useState<'add' | 'question' | null>(null);
  const open = report.services.find(({ service }) => service === openName);
  const close = () => setDialog(null);
  return (
    <>
      <ServiceMap services={report.services} onOpen={setOpenName} />
      <ServiceTable report={report} onOpen={setOpenName} onAdd={() => setDialog('add')} />
      <p className="muted">
        {rich('The test question is “{name}”. The deployment stores it like a citizen’s.', {
          name: <bdi>{report.testQuestion}</bdi>,
        })}{' '}
        <Button variant="link" onClick={() => setDialog('question')}>
          {t('Change it')}
        </Button>
      </p>
      {open && <ServiceDialog report={report} service={open} onClose={() => setOpenName(null)} />}
      {dialog === 'add' && <AddServiceDialog report={report} onClose={close} />}
      {dialog === 'question' && <TestQuestionDialog report={report} onClose={close} />}
    </>
  );
}

function DeploymentHealth({ deploymentId }: { deploymentId: string }) {
  const report = useReport(deploymentId);
  const check = useCall('health.check', deploymentId);
  const test = useTestQuestion(deploymentId);
  return (
    <div className="screen health">
      <div className="row">
        <h1>{t('Service health')}</h1>
        <span className="muted check-interval">
          {t('checked every {seconds} s', { seconds: checkEveryMs / 1000 })}
        </span>
        <Button variant="quiet" aria-busy={report?.checking} onClick={check.reload}>
          <RefreshCw aria-hidden />
          {t('Check now')}
        </Button>
        <span className="grow" />
        {isDemo(deploymentId) && <DemoSwitches id={deploymentId} />}
        <ConnectionCheckButton deploymentId={deploymentId} />
        <Button variant="primary" disabled={test.result === 'waiting'} onClick={test.send}>
          {t('Send a test question')}
        </Button>
      </div>
      {check.problem && <ProblemBanner problem={check.problem} />}
      {report?.checkedAt ? (
        <HeadlineBanner headline={report.headline}>
          {report.headline.offersTest && test.result !== 'waiting' && (
            <Button variant="link" onClick={test.send}>
              {t('Test it now')}
            </Button>
          )}
        </HeadlineBanner>
      ) : (
        !check.problem && (
          <Banner tone="neutral">
            <Loading>{t('Probing the services…')}</Loading>
          </Banner>
        )
      )}
      {test.problem && <ProblemBanner problem={test.problem} />}
      {test.result && <TestQuestionStatus result={test.result} />}
      {report?.certificate && (
        <CertificateExpiry certificate={report.certificate} now={report.at} />
      )}
      {report && <Services report={report} />}
      {report && <MetricsPanel deploymentId={deploymentId} />}
    </div>
  );
}

export default function HealthScreen() {
  const deployment = useCurrentDeployment();
  if (deployment) return <DeploymentHealth key={deployment.id} deploymentId={deployment.id} />;
  return (
    <div className="screen">
      <h1>{t('Service health')}</h1>
      <EmptyState
        title={t('No deployment is chosen')}
        actions={
          <>
            <Button onClick={openConnectDialog}>{t('Connect a deployment')}</Button>
            <Button variant="primary" onClick={() => attempt(tryDemo())}>
              {t('Try the demo')}
            </Button>
          </>
        }
      >
        {t('Here you see which of a deployment’s services is down, and what citizens notice.')}
      </EmptyState>
    </div>
  );
}
