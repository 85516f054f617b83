import { useState } from 'react';
import type { Problem } from '#contract/problem';
import type { TelemetrySettings } from '#contract/telemetry';
import { call } from '../bridge';
import { TrustForDeployment } from '../deployments/trust-certificate';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { rich, t } from '../ui/labels';
import { useAction } from '../ui/use-action';

interface SourcesDialogProps {
  deploymentId: string;
  settings: TelemetrySettings;
  onClose: () => void;
}

export function SourcesDialog({ deploymentId, settings, onClose }: SourcesDialogProps) {
  const { hasGrafanaToken, ...addresses } = settings;
  const [draft, setDraft] = useState({ ...addresses, grafanaToken: '' });
  const [silence, setSilence] = useState<Problem | null>(null);
  const saving = useAction(
    (anyway: boolean) => {
      setSilence(null);
      return call('telemetry.connect', { ...draft, deploymentId, anyway });
    },
    (problem) => (problem ? setSilence(problem) : onClose()),
  );
  const problem = saving.problem ?? silence;

  const input = (name: keyof typeof draft, placeholder: string, type = 'text') => (
    <input
      type={type}
      value={draft[name] ?? ''}
      placeholder={placeholder}
      spellCheck={false}
      autoComplete="off"
      onChange={({ target }) => setDraft({ ...draft, [name]: target.value })}
    />
  );

  return (
    <Dialog
      title={t('Connect traces and metrics')}
      onClose={onClose}
      onSubmit={() => saving.run(false)}
      actions={
        <>
          <Button onClick={onClose}>{t('Cancel')}</Button>
          {silence && <Button onClick={() => saving.run(true)}>{t('Save anyway')}</Button>}
          <Button type="submit" variant="primary" aria-disabled={saving.busy}>
            {saving.busy ? t('Trying…') : t('Test and save')}
          </Button>
        </>
      }
    >
      <p className="muted">
        {rich(
          'GENIE.AI keeps them only with {code}. From a desktop, Grafana is the usual way to both.',
          { code: <code>ENABLE_OBSERVABILITY=1</code> },
        )}
      </p>
      <Field label={t('Grafana address')}>
        {input('grafanaAddress', 'https://genie.example.org/grafana')}
      </Field>
      <Field
        label={t('Grafana token')}
        hint={
          hasGrafanaToken
            ? t(
                'One is in the keychain. Leave this blank to keep it; changing the address deletes it.',
              )
            : t('That of a service account with the Viewer role. It is kept in the keychain.')
        }
      >
        {input('grafanaToken', hasGrafanaToken ? t('Saved') : 'glsa_…', 'password')}
      </Field>
      <h3 className="eyebrow">{t('Or directly, such as through a tunnel')}</h3>
      <Field
        label={t('Traces address')}
        hint={t('VictoriaTraces or Jaeger. Used in place of Grafana.')}
      >
        {input('tracesAddress', 'http://127.0.0.1:10428')}
      </Field>
      <Field
        label={t('Metrics address')}
        hint={t('VictoriaMetrics or Prometheus. Used in place of Grafana.')}
      >
        {input('metricsAddress', 'http://127.0.0.1:8428')}
      </Field>
      {problem && (
        <ProblemBanner problem={problem}>
          {problem.certificate && (
            <TrustForDeployment id={deploymentId} certificate={problem.certificate} />
          )}
        </ProblemBanner>
      )}
    </Dialog>
  );
}
