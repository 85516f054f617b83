import { useState } from 'react';
import { call } from '../bridge';
import { useCall } from '../loading/use-call';
import { Badge } from '../ui/badge';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { t } from '../ui/labels';
import { useAction } from '../ui/use-action';
import { SecretField } from './secret-field';

interface ProxySignInProps {
  /** Its host and port. */
  proxy: string;
  onSaved?: () => void;
}

/** Takes the user name and password of a proxy, where its demand for them is shown. */
export function ProxySignIn({ proxy, onSaved }: ProxySignInProps) {
  const { value: logins } = useCall('deployments.proxyLogins');
  const [typedUser, setUser] = useState<string>();
  const user = typedUser ?? logins?.find((login) => login.proxy === proxy)?.user ?? '';
  const [password, setPassword] = useState('');
  const [saved, setSaved] = useState(false);
  const saving = useAction(
    () => call('deployments.saveProxyLogin', { proxy, user, password }),
    () => {
      setPassword('');
      setSaved(true);
      onSaved?.();
    },
  );
  const complete = user.trim() !== '' && password !== '';
  const save = () => {
    if (complete) saving.run();
  };
  return (
    <div className="remedy">
      <div className="field-pairs">
        <Field label={t('Proxy user name')}>
          <input spellCheck={false} value={user} onChange={({ target }) => setUser(target.value)} />
        </Field>
        <SecretField
          label={t('Proxy password')}
          value={password}
          onChange={setPassword}
          onEnter={save}
        />
      </div>
      <div className="row">
        {saved && password === '' ? (
          <Badge tone="good">{t('Saved. Try again.')}</Badge>
        ) : (
          <Button disabled={!complete} aria-busy={saving.busy} onClick={save}>
            {t('Save in the keychain')}
          </Button>
        )}
        <span className="muted">{t('For {proxy} only.', { proxy })}</span>
      </div>
      {saving.problem && <ProblemBanner problem={saving.problem} />}
    </div>
  );
}
