import { isEqual, uniqBy } from 'es-toolkit';
import type { ClientCertificate, Deployment } from '#contract/deployment';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';

const says = definePhrases('provided', {
  fixed:
    '“{name}” is provided by your organisation’s policy, so only its client certificate can be changed here.',
  askAdministrator: 'Ask your administrator, or connect it again under another name.',
});

interface Saved {
  deployments: Deployment[];
  clients?: Record<string, ClientCertificate | undefined>;
}

const withClient = (deployment: Deployment, client?: ClientCertificate): Deployment => ({
  ...deployment,
  trust: { ...deployment.trust, client },
});

/** The policy's deployments come first, so that none of the user's can stand in for one. */
export function withProvided(provided: Deployment[], { deployments, clients }: Saved) {
  const own = provided.map((deployment) => withClient(deployment, clients?.[deployment.id]));
  return uniqBy([...own, ...deployments], ({ id }) => id);
}

export const refuseChange = ({ name }: Deployment) =>
  refuse('policy-forbids', says.fixed({ name }), says.askAdministrator);

/** A form leaves out or sets to undefined what is empty, which JSON treats alike. */
const fixedPart = (deployment: Deployment): unknown =>
  JSON.parse(JSON.stringify(withClient(deployment)));

export function refuseAllButClient(before: Deployment, edited: Deployment): void {
  if (!isEqual(fixedPart(before), fixedPart(edited))) refuseChange(before);
}
