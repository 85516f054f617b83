import { started } from '../../preferences/started';
import { rich, t } from '../../ui/labels';

export function PolicySettings() {
  const { path, deployments, requireEncryption, requireRedaction, retentionDays } = started.policy;
  if (path === null) return null;
  const fixed = [
    ...deployments.map(({ name }) =>
      t('The deployment “{name}” is provided, with its certificates.', { name }),
    ),
    requireEncryption && t('The data folder must be encrypted.'),
    requireRedaction && t('Exports of citizens’ data are always redacted.'),
    retentionDays !== null &&
      t(
        'Sessions that are not pinned are kept for at most {days, plural, one {# day} other {# days}}.',
        {
          days: retentionDays,
        },
      ),
  ].filter((line) => line !== false);
  return (
    <section className="card stack" aria-label={t('Policy')}>
      <h2>{t('Set by your organisation')}</h2>
      <ul className="settings-points">
        {fixed.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p className="muted">
        {rich('Only an administrator can change this, in {path}.', { path: <code>{path}</code> })}
      </p>
    </section>
  );
}
