import { ProblemBanner } from '../ui/banner';
import { Dialog } from '../ui/dialog';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';
import { DeploymentForm } from './deployment-form';
import { editDeployment } from './deployments-store';

const close = () => editDeployment(null);

export default function EditDeployment({ id }: { id: string }) {
  const { value, problem } = useCall('deployments.settings', id);
  if (problem) {
    return (
      <Dialog title={t('The settings cannot be edited')} onClose={close}>
        <ProblemBanner problem={problem} />
      </Dialog>
    );
  }
  if (!value) return null;
  return (
    <DeploymentForm
      title={t('Edit {name}', { name: value.name })}
      action={t('Save')}
      initial={value}
      onSaved={close}
      onClose={close}
    />
  );
}
