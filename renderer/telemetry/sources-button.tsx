import { useState, type ReactNode } from 'react';
import { isDemo } from '#contract/demo';
import type { TelemetrySettings } from '#contract/telemetry';
import { call } from '../bridge';
import { Button } from '../ui/button';
import { attempt } from '../ui/notices-store';
import { SourcesDialog } from './sources-dialog';

interface SourcesButtonProps {
  deploymentId: string;
  children: ReactNode;
}

/** Opens the form for a deployment's traces and metrics. A demo brings its own, and has no button. */
export function SourcesButton({ deploymentId, children }: SourcesButtonProps) {
  const [settings, setSettings] = useState<TelemetrySettings | null>(null);
  if (isDemo(deploymentId)) return null;
  const open = () => attempt(call('telemetry.settings', deploymentId).then(setSettings));
  return (
    <>
      <Button onClick={open}>{children}</Button>
      {settings && (
        <SourcesDialog
          deploymentId={deploymentId}
          settings={settings}
          onClose={() => setSettings(null)}
        />
      )}
    </>
  );
}
