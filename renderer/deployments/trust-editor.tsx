import { union } from 'es-toolkit';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Trust } from '#contract/deployment';
import { call } from '../bridge';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { dayAndTime } from '#contract/format';
import { useAction } from '../ui/use-action';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';

export interface TrustProps {
  trust: Trust;
  onChange: (trust: Trust) => void;
}

export function TrustEditor({ trust, onChange }: TrustProps) {
  const { certificates, authorities } = trust;
  return (
    <fieldset className="stack">
      <legend className="eyebrow">{t('Trusted certificates')}</legend>
      {certificates.length + authorities.length === 0 ? (
        <p className="muted">{t('Only those that this computer trusts.')}</p>
      ) : (
        <ul className="plain-list stack">
          {certificates.map((pin) => (
            <Trusted
              key={pin.host + pin.fingerprint}
              name={t('Certificate of {host}', { host: pin.host })}
              onRemove={() => onChange({ ...trust, certificates: without(certificates, pin) })}
            >
              <code className="fingerprint">{pin.fingerprint}</code>
            </Trusted>
          ))}
          {authorities.map((pem) => (
            <Authority
              key={pem}
              pem={pem}
              onRemove={() => onChange({ ...trust, authorities: without(authorities, pem) })}
            />
          ))}
        </ul>
      )}
      <ImportAuthority trust={trust} onChange={onChange} />
    </fieldset>
  );
}

const without = <Item,>(items: Item[], removed: Item) => items.filter((item) => item !== removed);

export function ImportAuthority({ trust, onChange }: TrustProps) {
  const { run, problem } = useAction(
    () => call('deployments.chooseAuthorities'),
    (chosen) => {
      if (chosen.length > 0) onChange({ ...trust, authorities: union(trust.authorities, chosen) });
    },
  );
  return (
    <>
      <div>
        <Button onClick={() => run()}>{t('Import a certificate authority…')}</Button>
      </div>
      {problem && <ProblemBanner problem={problem} />}
    </>
  );
}

function Authority({ pem, onRemove }: { pem: string; onRemove: () => void }) {
  const { value, problem } = useCall('deployments.describeAuthority', pem);
  return (
    <Trusted name={t('Authority {subject}', { subject: value?.subject ?? '' })} onRemove={onRemove}>
      {problem && <p className="muted">{t('Its certificate is damaged.')}</p>}
      {value && (
        <>
          <span className="muted">
            {' '}
            {t('· valid until {date}', { date: dayAndTime(value.expiresAt) })}
          </span>
          <code className="fingerprint">{value.fingerprint}</code>
        </>
      )}
    </Trusted>
  );
}

interface TrustedProps {
  name: string;
  onRemove: () => void;
  children: ReactNode;
}

const Trusted = ({ name, onRemove, children }: TrustedProps) => (
  <li className="row">
    <div className="grow">
      {name}
      {children}
    </div>
    <Button variant="quiet" aria-label={t('Stop trusting: {name}', { name })} onClick={onRemove}>
      <X aria-hidden />
    </Button>
  </li>
);
