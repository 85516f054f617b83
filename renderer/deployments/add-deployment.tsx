import { useState } from 'react';
import type { Discovery, Trust } from '#contract/deployment';
import { word } from '#contract/word';
import { definePhrases } from '#contract/phrase';
import { call } from '../bridge';
import { EncryptionPanel } from '../encryption/encryption-panel';
import { setPreferences } from '../preferences/preferences-store';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Loading } from '../ui/empty-state';
import { Field } from '../ui/field';
import { t } from '../ui/labels';
import { useAction } from '../ui/use-action';
import { ImportClientCertificate } from './client-certificate';
import { DeploymentForm } from './deployment-form';
import { useDeploymentDialogs } from './deployments-store';
import { ProxySignIn } from './proxy-sign-in';
import { TrustCertificate } from './trust-certificate';
import { ImportAuthority } from './trust-editor';

const says = definePhrases('add-deployment', {
  found: 'Found {found}.',
});

const title = t('Connect a deployment');
const close = () => useDeploymentDialogs.setState({ connecting: false });

/** Two steps: an address, then the settings that were found there. */
export default function AddDeployment() {
  const [discovery, setDiscovery] = useState<Discovery>();
  if (!discovery) return <AddressStep onDone={setDiscovery} />;
  const { deployment, found } = discovery;
  return (
    <DeploymentForm
      title={title}
      action={t('Add deployment')}
      initial={deployment}
      onClose={close}
      onSaved={() => {
        setPreferences({ deploymentId: deployment.id });
        close();
      }}
    >
      <Banner tone={found.length > 0 ? 'good' : 'warning'} role="status">
        {found.length > 0
          ? word(says.found({ found }))
          : t('Nothing was found, so these are the defaults.')}
      </Banner>
      <EncryptionPanel offer />
    </DeploymentForm>
  );
}

function AddressStep({ onDone }: { onDone: (discovery: Discovery) => void }) {
  const [address, setAddress] = useState('');
  const [defaults, setDefaults] = useState<Discovery>();
  const look = useAction(
    (trust: Trust | undefined) => {
      setDefaults(undefined);
      return call('deployments.discover', { address, trust });
    },
    (discovery) => (discovery.problem ? setDefaults : onDone)(discovery),
  );
  const problem = look.problem ?? defaults?.problem;
  const trust = defaults?.deployment.trust;
  return (
    <Dialog
      title={title}
      onClose={close}
      onSubmit={() => look.run(trust)}
      actions={
        <>
          <Button onClick={close}>{t('Cancel')}</Button>
          {defaults && <Button onClick={() => onDone(defaults)}>{t('Add it anyway')}</Button>}
          <Button type="submit" variant="primary">
            {t('Continue')}
          </Button>
        </>
      }
    >
      <Field
        label={t('Address')}
        hint={t('The chatbot’s own address, or any of its pages or endpoints.')}
      >
        <input
          placeholder="https://genie.example.org"
          spellCheck={false}
          readOnly={look.busy}
          value={address}
          onChange={({ target }) => {
            setAddress(target.value);
            setDefaults(undefined);
            look.clear();
          }}
        />
      </Field>
      {look.busy && (
        <div role="status">
          <Loading>{t('Looking at what answers there')}</Loading>
        </div>
      )}
      {problem && (
        <ProblemBanner problem={problem}>
          {problem.certificate && trust && (
            <>
              <TrustCertificate
                certificate={problem.certificate}
                trust={trust}
                onChange={look.run}
              />
              <ImportAuthority trust={trust} onChange={look.run} />
            </>
          )}
          {problem.code.startsWith('client-certificate-') && trust && (
            <ImportClientCertificate trust={trust} onChange={look.run} />
          )}
          {problem.proxy && <ProxySignIn proxy={problem.proxy} onSaved={() => look.run(trust)} />}
        </ProblemBanner>
      )}
    </Dialog>
  );
}
