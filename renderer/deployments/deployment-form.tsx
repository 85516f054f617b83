import { useState, type ReactNode } from 'react';
import { isDemo } from '#contract/demo';
import type { Deployment, Trust } from '#contract/deployment';
import { leftBehind, sameOrigin } from '#contract/origin';
import { productIds, productNames } from '#contract/product';
import { word } from '#contract/word';
import { call } from '../bridge';
import { useCall } from '../loading/use-call';
import { started } from '../preferences/started';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { t } from '../ui/labels';
import { Select } from '../ui/select';
import { useAction } from '../ui/use-action';
import { ClientCertificateEditor } from './client-certificate';
import {
  draftOf,
  readDraft,
  withAddress,
  type DeploymentDraft,
  type DraftErrors,
} from './deployment-draft';
import { refreshDeployments } from './deployments-store';
import { TrustEditor } from './trust-editor';

interface DeploymentFormProps {
  title: string;
  /** The label of the button that saves. */
  action: string;
  initial: Deployment;
  onSaved: () => void;
  onClose: () => void;
  /** Shown above the fields. */
  children?: ReactNode;
}

/** A dialog with all of a deployment's settings; for a demo, those that can change. */
export function DeploymentForm(props: DeploymentFormProps) {
  const { title, action, initial, onSaved, onClose, children } = props;
  const [draft, setDraft] = useState(() => draftOf(initial));
  const [errors, setErrors] = useState<DraftErrors>({});
  const saving = useAction(async (deployment: Deployment) => {
    await call('deployments.save', leftBehind(initial.address, deployment));
    await refreshDeployments();
  }, onSaved);
  const provided = started.policy.deployments.some(({ id }) => id === initial.id);
  const moves = URL.canParse(draft.address) && !sameOrigin(initial.address, draft.address);
  const changeTrust = (trust: Trust) => setDraft((now) => ({ ...now, trust }));

  function edit(edited: DeploymentDraft) {
    setDraft(edited);
    if (saving.problem) saving.clear();
  }

  function save() {
    const { deployment, errors } = readDraft(draft);
    setErrors(errors);
    saving.clear();
    if (deployment) saving.run(deployment);
  }

  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={save}
      actions={
        <>
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button type="submit" variant="primary" aria-busy={saving.busy}>
            {action}
          </Button>
        </>
      }
    >
      {children}
      {provided ? (
        <p className="muted">
          {t(
            'Your organisation provides this deployment. You can change only your client certificate.',
          )}
        </p>
      ) : (
        <Fields draft={draft} errors={errors} onChange={edit} />
      )}
      {moves && (
        <Banner tone="warning" role="status">
          {t(
            'That is another server. Saving signs you out of {host}, and forgets the certificates that you trusted for it, your client certificate, its Grafana token, and the addresses of its services, traces and metrics.',
            { host: new URL(initial.address).host },
          )}
        </Banner>
      )}
      {!moves && !isDemo(draft.id) && (
        <>
          {!provided && <TrustEditor trust={draft.trust} onChange={changeTrust} />}
          <ClientCertificateEditor trust={draft.trust} onChange={changeTrust} />
        </>
      )}
      {saving.problem && <ProblemBanner problem={saving.problem} />}
    </Dialog>
  );
}

interface FieldsProps {
  draft: DeploymentDraft;
  errors: DraftErrors;
  onChange: (draft: DeploymentDraft) => void;
}

type TextName = 'name' | 'address' | 'issuer' | 'clientId' | 'idleLimitSeconds' | 'batchRate';

function Fields({ draft, errors, onChange }: FieldsProps) {
  const change = (changed: Partial<DeploymentDraft>) => onChange({ ...draft, ...changed });
  function type(name: TextName, typed: string) {
    if (name === 'address') onChange(withAddress(draft, typed));
    else change({ [name]: typed, ...(name === 'issuer' && { issuerPath: null }) });
  }
  const { value: has } = useCall('deployments.capabilities', {
    id: draft.id,
    product: draft.product,
  });
  const text = (name: TextName, label: string, hint?: string) => (
    <Field label={label} hint={hint} error={errors[name]}>
      <input
        spellCheck={false}
        value={draft[name]}
        onChange={({ target }) => type(name, target.value)}
      />
    </Field>
  );
  const route = (
    <Field label={t('Route')}>
      <Select
        options={[
          ['backend', t('Backend, as citizens use it')],
          ['direct', t('Direct to ChatQnA')],
        ]}
        value={draft.route}
        onChange={(route) => change({ route })}
      />
    </Field>
  );
  const idleLimit = text(
    'idleLimitSeconds',
    t('Idle limit'),
    t('Seconds of silence before a turn stalls'),
  );

  if (isDemo(draft.id)) {
    return (
      <div className="field-pairs">
        {route}
        {idleLimit}
      </div>
    );
  }
  return (
    <>
      <div className="field-pairs">
        {text('name', t('Name'))}
        {text('address', t('Address'))}
        <Field label={t('Product')}>
          <Select
            options={productIds.map((id) => [id, word(productNames[id])] as const)}
            value={draft.product}
            onChange={(product) => change({ product })}
          />
        </Field>
        {route}
        <Field label={t('Sign-in')}>
          <Select
            options={[
              ['keycloak', t('Keycloak')],
              ['none', t('No sign-in')],
            ]}
            value={draft.signsIn ? 'keycloak' : 'none'}
            onChange={(choice) => change({ signsIn: choice === 'keycloak' })}
          />
        </Field>
        {draft.signsIn && text('clientId', t('Client'))}
      </div>
      {draft.signsIn && text('issuer', t('Issuer'), t('Another issuer or client signs you out.'))}
      <div className="field-pairs">
        {idleLimit}
        {has?.paced && text('batchRate', t('Batch rate'), t('Questions in 15 minutes'))}
      </div>
    </>
  );
}
