import { useState } from 'react';
import type { HealthReport, ServiceReport } from '#contract/health';
import type { ServiceSettings } from '#contract/monitoring';
import { word } from '#contract/word';
import { call } from '../../bridge';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { FormDialog } from '../../ui/form-dialog';
import { Facts } from '../../ui/facts';
import { Checkbox } from '../../ui/field';
import { useAction } from '../../ui/use-action';
import { AddressField, serviceAddress } from './address-field';
import { Age, useNow } from '../../health/age';
import { sourceNames, StateBadge } from '../../health/states';
import { t } from '../../ui/labels';

interface ServiceDialogProps {
  report: HealthReport;
  service: ServiceReport;
  onClose: () => void;
}

function Observations({ report, service }: Omit<ServiceDialogProps, 'onClose'>) {
  const now = useNow(report.at);
  return (
    <ul className="plain-list observations" aria-label={t('Evidence')}>
      {service.observations.map(({ source, text, at }, index) => (
        <li key={index}>
          <span className="muted">{sourceNames[source]}</span>
          <span>{word(text)}</span>
          <span className="muted">
            <Age of={at} now={now} />
          </span>
        </li>
      ))}
    </ul>
  );
}

const labelsOf = (services: ServiceReport[]) =>
  services.map(({ facts }) => word(facts.label)).join(', ') || undefined;

/** All that is known of one service, and its settings for this deployment. */
export function ServiceDialog({ report, service, onClose }: ServiceDialogProps) {
  const { name, label, type, port, otelNames, needs, effect, probePath, added, settings } =
    service.facts;
  const [address, setAddress] = useState(settings.address ?? '');
  const [disabled, setDisabled] = useState(settings.disabled ?? false);
  const { deploymentId } = report;
  const set = (settings: ServiceSettings | null) =>
    call('health.setService', { deploymentId, name, settings });
  const removal = useAction(() => set(null), onClose);
  const neededBy = report.services.filter(({ facts }) => facts.needs.includes(name));
  const needed = report.services.filter((each) => needs.includes(each.service));
  const evidence = word(service.evidence);
  const isListed = service.observations.some(({ text }) => word(text) === evidence);

  return (
    <FormDialog
      wide
      title={word(label)}
      onClose={onClose}
      action={t('Save')}
      onSubmit={() => set({ ...settings, address: serviceAddress(address, probePath), disabled })}
    >
      <p className="row">
        <StateBadge of={service} />
        {!isListed && evidence}
      </p>
      {service.observations.length > 0 && <Observations report={report} service={service} />}
      <Facts
        of={{
          [t('Docker name')]: <code>{name}</code>,
          [t('Type')]: type,
          [t('Port')]: port,
          [t('Name in traces')]: otelNames?.join(` ${t('or')} `),
          [t('Needs')]: labelsOf(needed),
          [t('Needed by')]: labelsOf(neededBy),
          [t('While it is down')]: word(effect),
        }}
      />
      {probePath ? (
        <AddressField value={address} onChange={setAddress} port={port} probePath={probePath} />
      ) : (
        <p className="muted">
          {t('The console has no probe that it could send to this service’s own port.')}
        </p>
      )}
      <Checkbox checked={disabled} onChange={setDisabled}>
        {t('Disabled: this deployment does not run it')}
      </Checkbox>
      {added && (
        <div>
          <Button variant="danger" onClick={() => removal.run()}>
            {t('Remove')}
          </Button>
        </div>
      )}
      {removal.problem && <ProblemBanner problem={removal.problem} />}
    </FormDialog>
  );
}
