import { useState } from 'react';
import { sentences } from '#contract/phrase';
import type { Problem } from '#contract/problem';
import { word } from '#contract/word';
import { call } from '../bridge';
import { useCall } from '../loading/use-call';
import { showScreen } from '../navigation/navigation';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { t } from '../ui/labels';
import { useAction } from '../ui/use-action';
import './encryption.css';

/** Why the data folder cannot be opened, if it cannot. */
export function useLock(): Problem | undefined {
  const { value: state } = useCall('protection.encryption');
  return state?.kind === 'locked' ? state.problem : undefined;
}

/** For a screen that would otherwise look as if nothing had ever been stored. */
export function LockedNotice() {
  const why = useLock();
  if (!why) return null;
  return (
    <ProblemBanner problem={why}>
      <div>
        <Button onClick={() => showScreen('settings')}>{t('Open Settings')}</Button>
      </div>
    </ProblemBanner>
  );
}

export function KeyRecovery() {
  const why = useLock();
  const [typed, setTyped] = useState('');
  const [recovered, setRecovered] = useState(false);
  const { run, busy, problem } = useAction(
    () => call('protection.recover', typed),
    () => setRecovered(true),
  );
  if (!why) return null;
  if (recovered) {
    return (
      <Banner tone="good" role="status">
        {t('The key is back in the keychain. Close the console, and open it again.')}
      </Banner>
    );
  }
  return (
    <ProblemBanner problem={why}>
      <p>{t('Until the data folder can be opened, new answers are shown but not saved.')}</p>
      {why.code.startsWith('key-') && (
        <form
          className="key-recovery"
          onSubmit={(submit) => {
            submit.preventDefault();
            run();
          }}
        >
          <Field
            label={t('Recovery key')}
            error={problem ? word(sentences(problem.message, problem.nextStep)) : undefined}
          >
            <input
              autoComplete="off"
              spellCheck={false}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </Field>
          <Button type="submit" variant="primary" aria-busy={busy}>
            {t('Restore the key')}
          </Button>
        </form>
      )}
    </ProblemBanner>
  );
}
