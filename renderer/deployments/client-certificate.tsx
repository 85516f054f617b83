import { X } from 'lucide-react';
import { useState } from 'react';
import { dayAndTime } from '#contract/format';
import { word } from '#contract/word';
import { call } from '../bridge';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { useAction } from '../ui/use-action';
import { SecretField } from './secret-field';
import type { TrustProps } from './trust-editor';

export function ClientCertificateEditor({ trust, onChange }: TrustProps) {
  const { client, ...withoutClient } = trust;
  return (
    <fieldset className="stack">
      <legend className="eyebrow">{t('Client certificate')}</legend>
      {client && (
        <div className="row">
          <span className="grow">
            {t('{subject}, from {issuer}, valid until {date}', {
              subject: client.subject,
              issuer: client.issuer,
              date: dayAndTime(client.expiresAt),
            })}
          </span>
          <Button
            variant="quiet"
            aria-label={t('Remove the client certificate')}
            onClick={() => onChange(withoutClient)}
          >
            <X aria-hidden />
          </Button>
        </div>
      )}
      <ImportClientCertificate trust={trust} onChange={onChange} />
    </fieldset>
  );
}

/** Main reads the files. The password is asked for only if they turn out to have one. */
export function ImportClientCertificate({ trust, onChange }: TrustProps) {
  const [password, setPassword] = useState('');
  const { run, problem } = useAction(
    (step: 'choose' | 'unlock') => {
      setPassword('');
      return step === 'choose'
        ? call('deployments.chooseClientCertificate')
        : call('deployments.unlockClientCertificate', password);
    },
    (client) => {
      if (client) onChange({ ...trust, client });
    },
  );
  return (
    <>
      <div>
        <Button onClick={() => run('choose')}>{t('Import a client certificate…')}</Button>
      </div>
      {problem?.code === 'password-needed' ? (
        <div className="remedy">
          <p role="alert">
            <strong>{word(problem.message)}</strong>
          </p>
          <SecretField
            autoFocus
            label={t('Certificate password')}
            value={password}
            onChange={setPassword}
            onEnter={() => run('unlock')}
          />
          <div>
            <Button onClick={() => run('unlock')}>{t('Open the certificate')}</Button>
          </div>
        </div>
      ) : (
        problem && <ProblemBanner problem={problem} />
      )}
    </>
  );
}
