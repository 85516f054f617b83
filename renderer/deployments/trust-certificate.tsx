import { isPinned, type Trust } from '#contract/deployment';
import type { CertificateSummary } from '#contract/problem';
import { call } from '../bridge';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { dayAndTime } from '#contract/format';
import { Facts } from '../ui/facts';
import { attempt } from '../ui/notices-store';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';

interface TrustCertificateProps {
  certificate: CertificateSummary;
  trust: Trust;
  onChange: (trust: Trust) => void;
}

/** A refused certificate, with all that is needed to decide on it. */
export function TrustCertificate({ certificate, trust, onChange }: TrustCertificateProps) {
  const { host, subject, issuer, fingerprint, expiresAt } = certificate;
  const pin = () =>
    onChange({ ...trust, certificates: [...trust.certificates, { host, fingerprint }] });
  const isTrusted = isPinned(trust, certificate);
  const hasChanged = !isTrusted && trust.certificates.some((earlier) => earlier.host === host);
  return (
    <div className="remedy">
      {hasChanged && (
        <p>
          <strong>{t('This is not the certificate that you trusted for this host.')}</strong>{' '}
          {t('Trust it only if the administrator confirms that it was replaced.')}
        </p>
      )}
      <Facts
        of={{
          [t('Host')]: host,
          [t('Issued to')]: subject,
          [t('Issued by')]: issuer,
          [t('Valid until')]: dayAndTime(expiresAt),
          'SHA-256': <code className="fingerprint">{fingerprint}</code>,
        }}
      />
      <div className="row">
        {isTrusted ? (
          <Badge tone="good">{t('Now trusted')}</Badge>
        ) : (
          <Button onClick={pin}>{t('Trust this certificate')}</Button>
        )}
        <span className="muted">{t('For this deployment only.')}</span>
      </div>
    </div>
  );
}

interface TrustForDeploymentProps {
  id: string;
  certificate: CertificateSummary;
  onTrusted?: () => void;
}

/** Saves the trust at once, in a deployment that exists. */
export function TrustForDeployment({ id, certificate, onTrusted }: TrustForDeploymentProps) {
  const settings = useCall('deployments.settings', id, { reloadOn: 'deployments.changed' });
  const deployment = settings.value;
  if (!deployment) return null;
  return (
    <TrustCertificate
      certificate={certificate}
      trust={deployment.trust}
      onChange={(trust) =>
        attempt(call('deployments.save', { ...deployment, trust }).then(onTrusted))
      }
    />
  );
}
