import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Dialog } from '../ui/dialog';
import { Loading } from '../ui/empty-state';
import { Field } from '../ui/field';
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
      title={`Sign in to ${name}`}
      onClose={cancel}
      actions={
        <>
          <Button onClick={cancel}>Cancel</Button>
          {link && <CopyButton copy={link}>Copy link</CopyButton>}
          {problem && (
            <>
              <Button onClick={editInstead}>Edit settings</Button>
              <Button variant="primary" onClick={retry}>
                Try again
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
            {link ? 'Waiting for you to sign in, in the browser' : 'Reaching the sign-in service'}
          </Loading>
        </div>
      )}
      {link && (
        <>
          <Field
            label="Sign-in link"
            hint={`${openBrowser ? 'If no browser opened, open' : 'Open'} it in any browser on this computer.`}
          >
            <input readOnly value={link} onFocus={({ target }) => target.select()} />
          </Field>
          <Banner tone="neutral">
            <p>
              If Keycloak says “Invalid parameter: redirect_uri”, its administrator has to allow the
              redirect <code>http://127.0.0.1/callback</code>.
            </p>
          </Banner>
        </>
      )}
    </Dialog>
  );
}
