import { Power } from 'lucide-react';
import { useState } from 'react';
import type { DemoId } from '#contract/demo';
import { word } from '#contract/word';
import { call } from '../../bridge';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/field';
import { attempt } from '../../ui/notices-store';
import { Popover } from '../../ui/popover';
import { useCall } from '../../loading/use-call';
import { t } from '../../ui/labels';

/** The switches really stop the demo's services. The screen learns of it only by probing. */
export function DemoSwitches({ id }: { id: DemoId }) {
  const { value } = useCall('demo.controls', id);
  const labels = new Map(useCall('health.serviceLabels').value);
  const [switched, setSwitched] = useState<Record<string, boolean>>({});
  const services = Object.entries({ ...value?.services, ...switched });

  async function setRunning(service: string, running: boolean) {
    setSwitched((before) => ({ ...before, [service]: running }));
    await call('demo.setServiceRunning', { id, service, running });
    await call('health.check', id);
  }

  return (
    <Popover
      label={t('Demo services')}
      trigger={
        <Button data-active={services.some(([, running]) => !running)}>
          <Power aria-hidden />
          {t('Demo services')}
        </Button>
      }
    >
      <p className="muted">{t('Untick a service to switch it off.')}</p>
      <div className="demo-switches">
        {services.map(([service, running]) => (
          <Checkbox
            key={service}
            checked={running}
            onChange={(on) => attempt(setRunning(service, on))}
          >
            <span className="grow">{word(labels.get(service) ?? '')}</span>
            <code className="muted">{service}</code>
          </Checkbox>
        ))}
      </div>
    </Popover>
  );
}
