import { create } from 'zustand';
import { problemOf, type Problem } from '#contract/problem';
import { call } from '../bridge';
import { announce, attempt, notify, notifyProblem } from '../ui/notices-store';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';

export interface SignInAttempt {
  id: string;
  openBrowser: boolean;
  problem?: Problem;
}

export const useSignInAttempt = create(() => ({ current: null as SignInAttempt | null }));

/** Undefined while it loads. Do not ask about a demo: that would start it. */
export function useSignInState(id: string) {
  const { value, loading } = useCall('deployments.signInState', id, {
    reloadOn: 'deployments.changed',
  });
  return loading ? undefined : value;
}

export const thisRunOnly = t(
  'The sign-in could not be kept in the system keychain, so it lasts until you close the console. Nothing is written to disk.',
);

/** Shows the sign-in dialog until the user is signed in or cancels. */
export async function signIn(id: string, { openBrowser = true } = {}): Promise<void> {
  const started = { id, openBrowser };
  const endWith = (next: SignInAttempt | null) =>
    useSignInAttempt.setState(({ current }) => ({ current: current === started ? next : current }));
  useSignInAttempt.setState({ current: started });
  try {
    await call('deployments.signIn', started);
    const state = await call('deployments.signInState', id);
    endWith(null);
    if (state.kind !== 'signed-in') return;
    announce(t('Signed in as {userName}', { userName: state.userName }));
    if (!state.inKeychain) notify(thisRunOnly, { forMs: 15_000 });
  } catch (error) {
    endWith({ ...started, problem: problemOf(error) });
  }
}

export function cancelSignIn(id: string): void {
  useSignInAttempt.setState({ current: null });
  attempt(call('deployments.cancelSignIn', id));
}

export async function signOut(id: string): Promise<void> {
  await call('deployments.signOut', id);
  const state = await call('deployments.signInState', id);
  if (state.kind === 'signed-out' && state.reason) notifyProblem(state.reason);
  else announce(t('Signed out'));
}
