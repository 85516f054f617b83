import type { Case } from '#contract/case';
import type { Deployments } from '../deployment/deployments';
import type { Target } from './verifier';

type Known = Pick<Deployments, 'list' | 'settings'>;

/** The deployment that the case came from, if that is in Settings. */
export const ownDeploymentOf = ({ deploymentId }: Pick<Case, 'deploymentId'>, deployments: Known) =>
  deployments.list().find(({ id }) => id === deploymentId)?.id;

/** It signs in only when a case's turn has come. */
export const savedTarget = async (
  id: string,
  deployments: Known,
  connect: Target['connect'],
): Promise<Target> => ({ deployment: await deployments.settings(id), connect });
