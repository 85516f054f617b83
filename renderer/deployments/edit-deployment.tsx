import { ProblemBanner } from '../ui/banner';
import { Dialog } from '../ui/dialog';
import { useCall } from '../loading/use-call';
import { DeploymentForm } from './deployment-form';
import { editDeployment } from './deployments-store';

const close = () => editDeployment(null);

export function EditDeployment({ id }: { id: string }) {
  const { value, problem } = useCall('deployments.settings', id);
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
