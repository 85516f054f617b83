import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Dialog } from '../ui/dialog';
import { Loading } from '../ui/empty-state';
import { Field } from '../ui/field';
import { rich, t } from '../ui/labels';
import { editDeployment, useDeployment } from './deployments-store';
import { cancelSignIn, signIn, useSignInState, type SignInAttempt } from './sign-in-store';
import { TrustForDeployment } from './trust-certificate';

export function SignInDialog({ id, openBrowser, problem }: SignInAttempt) {
  const state = useSignInState(id);
  const name = useDeployment(id)?.name ?? id;
  const cancel = () => cancelSignIn(id);
  const retry = () => void signIn(id, { openBrowser });
  const link = !problem && state?.kind === 'waiting' ? state.link : null;

  function editInstead() {
    cancel();
    editDeployment(id);
  }

  return (
    <Dialog
      title={t('Sign in to {name}', { name })}
      onClose={cancel}
      actions={
        <>
          <Button onClick={cancel}>{t('Cancel')}</Button>
          {link && <CopyButton copy={link}>{t('Copy link')}</CopyButton>}
          {problem && (
            <>
              <Button onClick={editInstead}>{t('Edit settings')}</Button>
              <Button variant="primary" onClick={retry}>
                {t('Try again')}
              </Button>
            </>
          )}
        </>
      }
    >
      {problem ? (
        <ProblemBanner problem={problem}>
          {problem.certificate && (
            <TrustForDeployment id={id} certificate={problem.certificate} onTrusted={retry} />
          )}
        </ProblemBanner>
      ) : (
        <div role="status">
          <Loading>
            {link
              ? t('Waiting for you to sign in, in the browser')
              : t('Reaching the sign-in service')}
          </Loading>
        </div>
      )}
      {link && (
        <>
          <Field
            label={t('Sign-in link')}
            hint={
              openBrowser
                ? t('If no browser opened, open it in any browser on this computer.')
                : t('Open it in any browser on this computer.')
            }
          >
            <input readOnly value={link} onFocus={({ target }) => target.select()} />
          </Field>
          <Banner tone="neutral">
            <p>
              {rich(
                'If Keycloak says “Invalid parameter: redirect_uri”, its administrator has to allow the redirect {code}.',
                { code: <code>http://127.0.0.1/callback</code> },
              )}
            </p>
          </Banner>
        </>
      )}
    </Dialog>
  );
}
