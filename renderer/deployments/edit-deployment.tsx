import { call } from '../bridge';
import { ProblemBanner } from '../ui/banner';
import { Dialog } from '../ui/dialog';
import { useLoaded } from '../ui/use-loaded';
import { DeploymentForm } from './deployment-form';
import { editDeployment } from './deployments-store';

const close = () => editDeployment(null);

export function EditDeployment({ id }: { id: string }) {
  const { value, problem } = useLoaded(id, () => call('deployments.settings', id));
  if (problem) {
    return (
      <Dialog title="The settings cannot be edited" onClose={close}>
        <ProblemBanner problem={problem} />
      </Dialog>
    );
  }
  if (!value) return null;
  return (
    <DeploymentForm
      title={`Edit ${value.name}`}
      action="Save"
      initial={value}
      onSaved={close}
      onClose={close}
    />
  );
}
