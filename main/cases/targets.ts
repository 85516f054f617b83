import type { Case } from '#contract/case';
import type { Connection } from '../deployment/connection';
import type { Deployments } from '../deployment/deployments';
import { ownDeploymentOf } from '../sessions/own-deployment';
import type { Verifier, Wish } from './verifier';

interface Reach {
  deployments: Pick<Deployments, 'list' | 'settings'>;
  /** Called only when a case's turn has come, since it may sign in. */
  connect: (deploymentId: string) => Promise<Connection>;
  /** Takes the cases that came from no deployment in Settings. Without it they are left out. */
  fallbackId?: string;
}

/** Each case goes to the deployment that it came from. */
export async function onOwnDeployments(
  cases: readonly Case[],
  { deployments, connect, fallbackId }: Reach,
): Promise<Wish[]> {
  const wishes: Wish[] = [];
  for (const held of cases) {
    const id = ownDeploymentOf(held, deployments)?.id ?? fallbackId;
    if (id === undefined) continue;
    const target = { deployment: await deployments.settings(id), connect: () => connect(id) };
    wishes.push({ turnId: held.turnId, target });
  }
  return wishes;
}

/** One deployment takes the cases that belong on it, and any that a person named. */
export async function onOneDeployment(
  cases: readonly Case[],
  connection: Connection,
  { verifier, areNamed }: { verifier: Pick<Verifier, 'belongsOn'>; areNamed: boolean },
): Promise<Wish[]> {
  const target = { deployment: connection.deployment, connect: () => Promise.resolve(connection) };
  const wishes: Wish[] = [];
  for (const { turnId } of cases) {
    if (areNamed || (await verifier.belongsOn(turnId, target.deployment)))
      wishes.push({ turnId, target });
  }
  return wishes;
}
