import { Lock } from 'lucide-react';
import { useState } from 'react';
import { call } from '../bridge';
import { useCall } from '../loading/use-call';
import { Badge } from '../ui/badge';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { useAction } from '../ui/use-action';
import './encryption.css';

const notEncrypted = t(
  'Citizens’ questions are saved here unencrypted. Once they are encrypted, the console and your scripts need the system keychain or the key.',
);

const keyPlaces = {
  keychain: t('The key is in the system keychain.'),
  environment: t('The key comes from GENIE_CONSOLE_KEY.'),
};

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** As an `offer`, it shows only while there is something to encrypt, or a new key to write down. */
export function EncryptionPanel({ offer = false }) {
  const { value: state, reload } = useCall('protection.encryption');
  const [recoveryKey, setRecoveryKey] = useState<string | null>(null);
  const [encryptedHere, setEncryptedHere] = useState(false);
  const showing = useAction(() => call('protection.recoveryKey'), setRecoveryKey);
  const encrypting = useAction(
    () => call('protection.encrypt'),
    () => {
      setEncryptedHere(true);
      reload();
      showing.run();
    },
  );
  const problem = encrypting.problem ?? showing.problem;
  if (!state || state.kind === 'locked') return null;
  if (offer && state.kind !== 'plain' && !encryptedHere) return null;

  return (
    <div className="stack" role="group" aria-label={t('Encryption')}>
      <div className="row">
        {state.kind !== 'plain' && (
          <Badge tone="good" icon={Lock}>
            {t('Encrypted')}
          </Badge>
        )}
        <p className="muted grow">
          {state.kind === 'plain' ? notEncrypted : keyPlaces[state.keyIn]}
        </p>
        {/* Both stand in one place, so that the focus stays when the one becomes the other. */}
        {state.kind === 'plain' ? (
          <Button aria-busy={encrypting.busy} onClick={() => encrypting.run()}>
            <Lock aria-hidden />
            {encrypting.busy ? t('Encrypting…') : t('Encrypt now')}
          </Button>
        ) : (
          <Button onClick={() => (recoveryKey ? setRecoveryKey(null) : showing.run())}>
            {recoveryKey ? t('Hide recovery key') : t('Show recovery key')}
          </Button>
        )}
      </div>
      {recoveryKey && (
        <Banner ref={reveal} tone="accent" role="status">
          <p>
            {t(
              'Write down this recovery key, and keep it away from the computer. If the keychain is lost, nothing else opens your data.',
            )}
          </p>
          <code className="recovery-key">{recoveryKey}</code>
        </Banner>
      )}
      {problem && <ProblemBanner problem={problem} />}
    </div>
  );
}
