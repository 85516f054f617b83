import { call } from '../../bridge';
import { confirm } from '../../ui/confirm';
import { t } from '../../ui/labels';

const freshMs = 5 * 60_000;

/** Deployments whose index the user stopped or cleared, which opening the screen must not undo. */
const leftAlone = new Set<string>();

export function updateIndex(deploymentId: string) {
  leftAlone.delete(deploymentId);
  return call('documents.update', deploymentId);
}

export async function updateIfOld(deploymentId: string, listedAt: number | null) {
  const isFresh = listedAt !== null && Date.now() - listedAt < freshMs;
  if (!isFresh && !leftAlone.has(deploymentId)) await updateIndex(deploymentId);
}

export function stopUpdate(deploymentId: string) {
  leftAlone.add(deploymentId);
  return call('documents.stop', deploymentId);
}

export async function clearIndex(deploymentId: string) {
  const agreed = await confirm({
    title: t('Clear the index?'),
    text: t(
      'This erases the console’s copy of the documents’ text. The documents themselves stay, and can be read again.',
    ),
    action: t('Clear'),
    erases: true,
  });
  if (!agreed) return;
  leftAlone.add(deploymentId);
  await call('documents.clear', deploymentId);
}

export async function chooseFolder(deploymentId: string) {
  if (await call('documents.chooseFolder', deploymentId)) await updateIndex(deploymentId);
}
