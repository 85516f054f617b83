const credentialName = /auth(?!enticate$)|cookie|token|secret|session|password|key$|[cx]srf|jwt/;

/** Headers as they may be recorded: lower-case names, and none that could carry a credential. */
export const withoutCredentials = (headers: Iterable<[string, string]>): Record<string, string> =>
  Object.fromEntries(
    Array.from(headers, ([name, value]) => [name.toLowerCase(), value] as const).filter(
      ([name]) => !credentialName.test(name),
    ),
  );
