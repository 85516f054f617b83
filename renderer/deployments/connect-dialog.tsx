import { useDeploymentDialogs } from './deployments-store';
import { SignInDialog } from './sign-in-dialog';
import { useSignInAttempt } from './sign-in-store';
import { loadedLater } from '../ui/loaded-later';

const EditDeployment = loadedLater(() => import('./edit-deployment'));
const AddDeployment = loadedLater(() => import('./add-deployment'));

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
