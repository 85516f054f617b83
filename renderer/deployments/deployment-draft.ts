import { defaultSignIn, deploymentSchema, type Deployment } from '#contract/deployment';
import { withoutChatRoute, withoutSecrets } from '#contract/origin';
import { readFields } from '#contract/plain-input';

/** A deployment as its form holds it: numbers as typed, and a sign-in that is off still filled in. */
export function draftOf({ signIn, idleLimitSeconds, batchRate, ...rest }: Deployment) {
  const { issuer, clientId } = signIn ?? defaultSignIn(rest.address);
  return {
    ...rest,
    issuer,
    clientId,
    issuerPath: issuer.startsWith(`${rest.address}/`) ? issuer.slice(rest.address.length) : null,
    signsIn: signIn !== null,
    idleLimitSeconds: String(idleLimitSeconds),
    batchRate: String(batchRate),
  };
}

export type DeploymentDraft = ReturnType<typeof draftOf>;
export type DraftErrors = Partial<Record<keyof DeploymentDraft, string>>;

/** An issuer that lay under the address goes where the address goes, until it is edited itself. */
export function withAddress(draft: DeploymentDraft, address: string): DeploymentDraft {
  const { issuerPath } = draft;
  if (issuerPath === null) return { ...draft, address };
  return {
    ...draft,
    address,
    issuer: withoutChatRoute(withoutSecrets(address.trim())) + issuerPath,
  };
}

export function readDraft(draft: DeploymentDraft): {
  deployment?: Deployment;
  errors: DraftErrors;
} {
  const { data, errors } = readFields(deploymentSchema, {
    ...draft,
    signIn: draft.signsIn ? { issuer: draft.issuer, clientId: draft.clientId } : null,
    idleLimitSeconds: Number(draft.idleLimitSeconds),
    batchRate: Number(draft.batchRate),
  });
  return { deployment: data, errors };
}
