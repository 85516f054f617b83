import { defaultSignIn, deploymentSchema, type Deployment } from '#contract/deployment';

/** A deployment as its form holds it: numbers as typed, and a sign-in that is off still filled in. */
export function draftOf({ signIn, idleLimitSeconds, batchRate, ...rest }: Deployment) {
  return {
    ...rest,
    ...(signIn ?? defaultSignIn(rest.address)),
    signsIn: signIn !== null,
    idleLimitSeconds: String(idleLimitSeconds),
    batchRate: String(batchRate),
  };
}

export type DeploymentDraft = ReturnType<typeof draftOf>;
export type DraftErrors = Partial<Record<keyof DeploymentDraft, string>>;

export function readDraft(draft: DeploymentDraft): {
  deployment?: Deployment;
  errors: DraftErrors;
} {
  const { data, error } = deploymentSchema.safeParse({
    ...draft,
    signIn: draft.signsIn ? { issuer: draft.issuer, clientId: draft.clientId } : null,
    idleLimitSeconds: Number(draft.idleLimitSeconds),
    batchRate: Number(draft.batchRate),
  });
  const errors = error?.issues.map(({ path, message }) => [String(path.at(-1)), message] as const);
  return { deployment: data, errors: Object.fromEntries(errors ?? []) };
}
