import { useState } from 'react';
import type { OfferedSettings } from '#contract/health';
import { call } from '../bridge';
import { refreshDeployments } from '../deployments/deployments-store';
import { setPreferences } from '../preferences/preferences-store';
import { FormDialog } from '../ui/form-dialog';
import { Facts } from '../ui/facts';
import { Field } from '../ui/field';
import { rich, t } from '../ui/labels';
import { notify } from '../ui/notices-store';

const asCode = (text: string | undefined) => text && <code>{text}</code>;

function Addresses({ deployment }: OfferedSettings) {
  const { address, route, signIn, monitoring, batchRate, trust } = deployment;
  const services = Object.entries(monitoring.services).map(
    ([name, service]) => [t('Service {name}', { name }), asCode(service.address)] as const,
  );
  const pinned = trust.certificates.length + trust.authorities.length;
  return (
    <Facts
      of={{
        [t('Questions ({route} route)', { route })]: asCode(address),
        [t('Sign-in')]: signIn
          ? rich('{issuer} as {clientId}', {
              issuer: <code>{signIn.issuer}</code>,
              clientId: <code>{signIn.clientId}</code>,
            })
          : t('None'),
        [t('Grafana')]: asCode(monitoring.grafanaAddress),
        [t('Traces')]: asCode(monitoring.tracesAddress),
        [t('Metrics')]: asCode(monitoring.metricsAddress),
        ...Object.fromEntries(services),
        [t('Test question')]: monitoring.testQuestion,
        [t('Batches')]: t('{count, plural, one {# question} other {# questions}} in 15 minutes', {
          count: batchRate,
        }),
        [t('Certificates')]:
          pinned === 0 ? t('Only those that this computer already trusts') : undefined,
      }}
    />
  );
}

function Certificates({ deployment, authorities }: OfferedSettings) {
  const trusted = [
    ...deployment.trust.certificates.map((each) => ({ ...each, what: each.host })),
    ...authorities.map((each) => ({
      ...each,
      what: t('All that “{subject}” has signed', { subject: each.subject }),
    })),
  ];
  if (trusted.length === 0) return null;
  return (
    <section className="stack" aria-label={t('Certificates')}>
      <h3>{t('It will trust these certificates, for this deployment alone')}</h3>
      {trusted.map(({ what, fingerprint }, index) => (
        <div key={index}>
          <p>{what}</p>
          <p className="code-block">
            <code>SHA-256 {fingerprint}</code>
          </p>
        </div>
      ))}
    </section>
  );
}

/** Shows all that imported settings would contact and trust. Until the user agrees, nothing is. */
export function ImportConsent(props: { offered: OfferedSettings; onClose: () => void }) {
  const { offered, onClose } = props;
  const [name, setName] = useState(offered.deployment.name);

  async function add() {
    const deploymentId = await call('health.importSettings', { ...offered.deployment, name });
    await refreshDeployments();
    setPreferences({ deploymentId });
    notify(t('Added {name}.', { name }));
  }

  return (
    <FormDialog
      wide
      title={t('Import these settings?')}
      onClose={onClose}
      action={t('Trust and add')}
      onSubmit={add}
    >
      <p>
        {t(
          'Your questions and your sign-in will go to these addresses. Go on only if you know them.',
        )}
      </p>
      <Field label={t('Name')}>
        <input value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <Addresses {...offered} />
      <Certificates {...offered} />
    </FormDialog>
  );
}
