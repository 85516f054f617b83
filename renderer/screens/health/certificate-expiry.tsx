import type { CertificateSummary } from '#contract/problem';
import { counted } from '#contract/wording';
import { Banner } from '../../ui/banner';
import { dayAndTime } from '#contract/format';

const dayMs = 24 * 60 * 60_000;
const warnWithinDays = 21;

interface ExpiryProps {
  certificate: CertificateSummary;
  now: number;
}

/** A quiet line while there is time, and a banner once there is little or none. */
export function CertificateExpiry({ certificate: { host, expiresAt }, now }: ExpiryProps) {
  const days = Math.floor((expiresAt - now) / dayMs);
  const when =
    days < 0 ? 'has expired' : `expires ${days ? `in ${counted(days, 'day')}` : 'within a day'}`;
  const fact = `The certificate of ${host} ${when} (${dayAndTime(expiresAt)}).`;
  if (days > warnWithinDays) return <p className="muted">{fact}</p>;
  return (
    <Banner tone={days < 0 ? 'fault' : 'warning'}>
      <p>
        <strong>{fact}</strong> Citizens’ browsers refuse an expired certificate: have the platform
        team renew it.
      </p>
    </Banner>
  );
}
