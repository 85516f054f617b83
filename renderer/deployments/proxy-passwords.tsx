import { call } from '../bridge';
import { useCall } from '../loading/use-call';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { attempt } from '../ui/notices-store';

/** The proxies whose password is in the keychain; nothing where there is none. */
export function ProxyPasswords() {
  const { value: logins = [] } = useCall('deployments.proxyLogins', undefined, {
    reloadOn: 'deployments.changed',
  });
  if (logins.length === 0) return null;
  return (
    <section className="card stack" aria-label={t('Proxy passwords')}>
      <h2>{t('Proxy passwords')}</h2>
      <ul className="plain-list stack">
        {logins.map(({ proxy, user }) => (
          <li key={proxy} className="row">
            <span className="deployment-summary">{t('{user} at {proxy}', { user, proxy })}</span>
            <Button onClick={() => attempt(call('deployments.forgetProxyLogin', proxy))}>
              {t('Forget the password')}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
