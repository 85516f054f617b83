import { AddDeployment } from './add-deployment';
import { useDeploymentDialogs } from './deployments-store';
import { EditDeployment } from './edit-deployment';
import { SignInDialog } from './sign-in-dialog';
import { useSignInAttempt } from './sign-in-store';

/** Whichever step of connecting is open, over any screen: adding, editing or signing in. */
export function ConnectDialog() {
  const { connecting, editingId } = useDeploymentDialogs();
  const attempt = useSignInAttempt((state) => state.current);
  return (
    <>
      {connecting && <AddDeployment />}
      {editingId !== null && <EditDeployment key={editingId} id={editingId} />}
      {attempt && <SignInDialog {...attempt} />}
    </>
  );
}
