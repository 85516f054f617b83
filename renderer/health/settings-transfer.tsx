import { Download, Upload } from 'lucide-react';
import { useState } from 'react';
import { isDemo } from '#contract/demo';
import type { OfferedSettings } from '#contract/health';
import { call } from '../bridge';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { attempt, notify } from '../ui/notices-store';
import { ImportConsent } from './import-consent';

async function exportSettings(deploymentId: string): Promise<void> {
  const path = await call('health.exportSettings', deploymentId);
  if (path) notify(t('Saved {path}. It holds no sign-in or token.', { path }));
}

export const ExportSettingsButton = ({ deploymentId }: { deploymentId: string }) =>
  !isDemo(deploymentId) && (
    <Button onClick={() => attempt(exportSettings(deploymentId))}>
      <Upload aria-hidden />
      {t('Export settings')}
    </Button>
  );

export function ImportSettingsButton() {
  const [offered, setOffered] = useState<OfferedSettings | null>(null);
  return (
    <>
      <Button onClick={() => attempt(call('health.readSettings').then(setOffered))}>
        <Download aria-hidden />
        {t('Import settings')}
      </Button>
      {offered && <ImportConsent offered={offered} onClose={() => setOffered(null)} />}
    </>
  );
}
