import { useState } from 'react';
import { problemOf, type Problem } from '#contract/problem';
import type { TelemetrySettings } from '#contract/telemetry';
import { call } from '../bridge';
import { TrustForDeployment } from '../deployments/trust-certificate';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';

interface SourcesDialogProps {
  deploymentId: string;
  settings: TelemetrySettings;
  onClose: () => void;
}

export function SourcesDialog({ deploymentId, settings, onClose }: SourcesDialogProps) {
  const { hasGrafanaToken, ...addresses } = settings;
  const [draft, setDraft] = useState({ ...addresses, grafanaToken: '' });
  const [saving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<{ problem: Problem; canOverrule: boolean } | null>(null);

  async function save(anyway: boolean) {
    if (saving) return;
    setSaving(true);
    setRefusal(null);
    try {
      const problem = await call('telemetry.connect', { ...draft, deploymentId, anyway });
      if (problem) setRefusal({ problem, canOverrule: true });
      else onClose();
    } catch (error) {
      setRefusal({ problem: problemOf(error), canOverrule: false });
    } finally {
      setSaving(false);
    }
  }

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
      title="Connect traces and metrics"
      onClose={onClose}
      onSubmit={() => void save(false)}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          {refusal?.canOverrule && <Button onClick={() => void save(true)}>Save anyway</Button>}
          <Button type="submit" variant="primary" aria-disabled={saving}>
            {saving ? 'Trying…' : 'Test and save'}
          </Button>
        </>
      }
    >
      <p className="muted">
        GENIE.AI keeps them only with <code>ENABLE_OBSERVABILITY=1</code>. From a desktop, Grafana
        is the usual way to both.
      </p>
      <Field label="Grafana address">
        {input('grafanaAddress', 'https://genie.example.org/grafana')}
      </Field>
      <Field
        label="Grafana token"
        hint={
          hasGrafanaToken
            ? 'One is in the keychain. Leave this blank to keep it; changing the address deletes it.'
            : 'That of a service account with the Viewer role. It is kept in the keychain.'
        }
      >
        {input('grafanaToken', hasGrafanaToken ? 'Saved' : 'glsa_…', 'password')}
      </Field>
      <h3 className="eyebrow">Or directly, such as through a tunnel</h3>
      <Field label="Traces address" hint="VictoriaTraces or Jaeger. Used in place of Grafana.">
        {input('tracesAddress', 'http://127.0.0.1:10428')}
      </Field>
      <Field
        label="Metrics address"
        hint="VictoriaMetrics or Prometheus. Used in place of Grafana."
      >
        {input('metricsAddress', 'http://127.0.0.1:8428')}
      </Field>
      {refusal && (
        <ProblemBanner problem={refusal.problem}>
          {refusal.problem.certificate && (
            <TrustForDeployment id={deploymentId} certificate={refusal.problem.certificate} />
          )}
        </ProblemBanner>
      )}
    </Dialog>
  );
}
