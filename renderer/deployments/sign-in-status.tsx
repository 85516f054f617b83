import { word } from '#contract/word';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { isDemo, type DemoId } from '#contract/demo';
import { problemOf } from '#contract/problem';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Loading } from '../ui/empty-state';
import { Facts } from '../ui/facts';
import { rich, t } from '../ui/labels';
import { Menu, MenuItem } from '../ui/menu';
import { notifyProblem } from '../ui/notices-store';
import { Popover } from '../ui/popover';
import { useAction } from '../ui/use-action';
import { useCurrentDeployment } from './deployments-store';
import { signIn, signOut, thisRunOnly, useSignInState } from './sign-in-store';

/** The demo signs in by itself, so `inDemo` stands in the status's place. */
export function SignInStatus({ inDemo }: { inDemo: (id: DemoId) => ReactNode }) {
  const deployment = useCurrentDeployment();
  if (!deployment) return null;
  return (
    <div className="sign-in-status" role="group" aria-label={t('Sign-in')}>
      {isDemo(deployment.id) ? (
        inDemo(deployment.id)
      ) : (
        <OwnSignIn key={deployment.id} id={deployment.id} />
      )}
    </div>
  );
}

function OwnSignIn({ id }: { id: string }) {
  const state = useSignInState(id);
  const signingOut = useAction(() =>
    signOut(id).catch((error: unknown) => notifyProblem(problemOf(error))),
  );
  if (signingOut.busy) {
    return (
      <span role="status">
        <Loading>{t('Signing out')}</Loading>
      </span>
    );
  }
  switch (state?.kind) {
    case undefined:
      return null;
    case 'not-needed':
      return <span className="muted">{t('No sign-in')}</span>;
    case 'waiting':
      return (
        <Button variant="quiet" onClick={() => void signIn(id)}>
          <Loading>{t('Waiting for the browser')}</Loading>
        </Button>
      );
    case 'signed-out':
      return (
        <>
          <span className="muted" title={state.reason ? word(state.reason.message) : undefined}>
            {state.reason?.code === 'sign-in-needed' ? t('Sign-in ended') : t('Signed out')}
          </span>
          <Button variant="primary" onClick={() => void signIn(id)}>
            {t('Sign in')}
          </Button>
          <Menu
            trigger={
              <Button variant="quiet" aria-label={t('More ways to sign in')}>
                <ChevronDown aria-hidden />
              </Button>
            }
          >
            <MenuItem onSelect={() => void signIn(id, { openBrowser: false })}>
              {t('Use a link in another browser')}
            </MenuItem>
          </Menu>
        </>
      );
    case 'signed-in':
      return (
        <>
          {!state.inKeychain && (
            <Badge tone="warning" title={thisRunOnly}>
              {t('This run only')}
            </Badge>
          )}
          <Popover
            label={t('Account')}
            trigger={
              <Button variant="quiet">
                {rich('{name} · signed in', {
                  name: <bdi className="truncate">{state.userName}</bdi>,
                })}
                <ChevronDown aria-hidden />
              </Button>
            }
          >
            <div className="account stack">
              <Facts
                of={{
                  [t('User')]: state.userName,
                  [t('Roles')]: state.roles.join(', ') || t('None'),
                }}
              />
              <p className="muted">
                {state.inKeychain ? t('The sign-in is kept in the system keychain.') : thisRunOnly}
              </p>
              <Button onClick={() => signingOut.run()}>{t('Sign out')}</Button>
            </div>
          </Popover>
        </>
      );
  }
}
