import { useState } from 'react';
import type { Discovery, Trust } from '#contract/deployment';
import { problemOf, type Problem } from '#contract/problem';
import { call } from '../bridge';
import { setPreferences } from '../preferences/preferences-store';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Loading } from '../ui/empty-state';
import { Field } from '../ui/field';
import { DeploymentForm } from './deployment-form';
import { useDeployments } from './deployments-store';
import { TrustCertificate } from './trust-certificate';
import { ImportAuthority } from './trust-editor';

const title = 'Connect a deployment';
const close = () => useDeployments.setState({ connecting: false });

/** Two steps: an address, then the settings that were found there. */
export function AddDeployment() {
  const [discovery, setDiscovery] = useState<Discovery>();
  if (!discovery) return <AddressStep onDone={setDiscovery} />;
  const { deployment, found } = discovery;
  return (
    <DeploymentForm
      title={title}
      action="Add deployment"
      initial={deployment}
      onClose={close}
      onSaved={() => {
        setPreferences({ deploymentId: deployment.id });
        close();
      }}
    >
      <Banner tone={found.length > 0 ? 'good' : 'warning'} role="status">
        {found.length > 0
          ? `Found ${new Intl.ListFormat('en-GB').format(found)}.`
          : 'Nothing was found, so these are the defaults.'}
      </Banner>
    </DeploymentForm>
  );
}

function AddressStep({ onDone }: { onDone: (discovery: Discovery) => void }) {
  const [address, setAddress] = useState('');
  const [looking, setLooking] = useState(false);
  const [failure, setFailure] = useState<{ problem: Problem; defaults?: Discovery }>();

  async function look(trust?: Trust) {
    if (looking) return;
    setLooking(true);
    setFailure(undefined);
    try {
      const discovery = await call('deployments.discover', { address, trust });
      if (discovery.problem) setFailure({ problem: discovery.problem, defaults: discovery });
      else onDone(discovery);
    } catch (error) {
      setFailure({ problem: problemOf(error) });
    } finally {
      setLooking(false);
    }
  }

  const defaults = failure?.defaults;
  const trust = defaults?.deployment.trust;
  const lookAgain = (changed: Trust) => void look(changed);
  return (
    <Dialog
      title={title}
      onClose={close}
      onSubmit={() => void look(trust)}
      actions={
        <>
          <Button onClick={close}>Cancel</Button>
          {defaults && <Button onClick={() => onDone(defaults)}>Add it anyway</Button>}
          <Button type="submit" variant="primary">
            Continue
          </Button>
        </>
      }
    >
      <Field label="Address" hint="The chatbot’s own address, or any of its pages or endpoints.">
        <input
          placeholder="https://genie.example.org"
          spellCheck={false}
          readOnly={looking}
          value={address}
          onChange={({ target }) => {
            setAddress(target.value);
            setFailure(undefined);
          }}
        />
      </Field>
      {looking && (
        <div role="status">
          <Loading>Looking at what answers there</Loading>
        </div>
      )}
      {failure && (
        <ProblemBanner problem={failure.problem}>
          {failure.problem.certificate && trust && (
            <>
              <TrustCertificate
                certificate={failure.problem.certificate}
                trust={trust}
                onChange={lookAgain}
              />
              <ImportAuthority trust={trust} onChange={lookAgain} />
            </>
          )}
        </ProblemBanner>
      )}
    </Dialog>
  );
}
