import type { DeploymentEntry } from '#contract/deployment';
import type { TurnPlace } from '#contract/session';
import type { DecodedTurn } from '#contract/turn';
import type { Deployments } from '../deployment/deployments';
import { wasSentTo } from '../protocol/chat-request';

export type AskedTurn = Pick<DecodedTurn, 'request'> & Pick<TurnPlace, 'deploymentId'>;

/** The deployment that a turn or a case came from, if that is in Settings. */
export const ownDeploymentOf = (
  { deploymentId }: Pick<TurnPlace, 'deploymentId'>,
  deployments: Pick<Deployments, 'list'>,
) => deployments.list().find(({ id }) => id === deploymentId);

/** A deployment that is given with `--url` has another id than the same one in Settings. */
export const wasAskedOf = (
  turn: AskedTurn,
  { id, address }: Pick<DeploymentEntry, 'id' | 'address'>,
) => turn.deploymentId === id || wasSentTo(turn.request, address);
