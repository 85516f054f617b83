import { useState } from 'react';
import type { OfferedSettings } from '#contract/health';
import { counted } from '#contract/wording';
import { call } from '../bridge';
import { refreshDeployments } from '../deployments/deployments-store';
import { setPreferences } from '../preferences/preferences-store';
import { FormDialog } from '../ui/form-dialog';
import { Facts } from '../ui/facts';
import { Field } from '../ui/field';
import { notify } from '../ui/notices-store';

const asCode = (text: string | undefined) => text && <code>{text}</code>;

function Addresses({ deployment }: OfferedSettings) {
  const { address, route, signIn, monitoring, batchRate, trust } = deployment;
  const services = Object.entries(monitoring.services).map(
    ([name, service]) => [`Service ${name}`, asCode(service.address)] as const,
  );
  const pinned = trust.certificates.length + trust.authorities.length;
  return (
    <Facts
      of={{
        [`Questions (${route} route)`]: asCode(address),
        'Sign-in': signIn ? asCode(`${signIn.issuer} as ${signIn.clientId}`) : 'None',
        Grafana: asCode(monitoring.grafanaAddress),
        Traces: asCode(monitoring.tracesAddress),
        Metrics: asCode(monitoring.metricsAddress),
        ...Object.fromEntries(services),
        'Test question': monitoring.testQuestion,
        Batches: `${counted(batchRate, 'question')} in 15 minutes`,
        Certificates: pinned === 0 ? 'Only those that this computer already trusts' : undefined,
      }}
    />
  );
}

function Certificates({ deployment, authorities }: OfferedSettings) {
  const trusted = [
    ...deployment.trust.certificates.map((each) => ({ ...each, what: each.host })),
    ...authorities.map((each) => ({ ...each, what: `All that “${each.subject}” has signed` })),
  ];
  if (trusted.length === 0) return null;
  return (
    <section className="stack" aria-label="Certificates">
      <h3>It will trust these certificates, for this deployment alone</h3>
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
    notify(`Added ${name}.`);
  }

  return (
    <FormDialog
      wide
      title="Import these settings?"
      onClose={onClose}
      action="Trust and add"
      onSubmit={add}
    >
      <p>
        Your questions and your sign-in will go to these addresses. Go on only if you know them.
      </p>
      <Field label="Name">
        <input value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <Addresses {...offered} />
      <Certificates {...offered} />
    </FormDialog>
  );
}
