import type { CertificateSummary } from '#contract/problem';
import { Banner } from '../../ui/banner';
import { dayAndTime } from '#contract/format';
import { t } from '../../ui/labels';

const dayMs = 24 * 60 * 60_000;
const warnWithinDays = 21;

interface ExpiryProps {
  certificate: CertificateSummary;
  now: number;
}

/** A quiet line while there is time, and a banner once there is little or none. */
export function CertificateExpiry({ certificate: { host, expiresAt }, now }: ExpiryProps) {
  const days = Math.floor((expiresAt - now) / dayMs);
  const values = { host, days, date: dayAndTime(expiresAt) };
  const fact =
    days < 0
      ? t('The certificate of {host} has expired ({date}).', values)
      : t(
          'The certificate of {host} expires {days, plural, =0 {within a day} one {in # day} other {in # days}} ({date}).',
          values,
        );
  if (days > warnWithinDays) return <p className="muted">{fact}</p>;
  return (
    <Banner tone={days < 0 ? 'fault' : 'warning'}>
      <p>
        <strong>{fact}</strong>{' '}
        {t('Citizens’ browsers refuse an expired certificate: have the platform team renew it.')}
      </p>
    </Banner>
  );
}
