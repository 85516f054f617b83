import type { Deployment } from './deployment';

/** An address less its user part, query and fragment, any of which may hold a secret. */
export const withoutSecrets = (address: string) =>
  address.replace(/[?#].*/s, '').replace(/^(\s*[a-z][\w+.-]*:\/\/)?[^/\\]*@/i, '$1');

/** An address that ends in a chat route's own path stands for what is before it. */
export const withoutChatRoute = (address: string) =>
  address.replace(/\/+$/, '').replace(/\/(v1\/chatqna|api\/queries(\/stream)?)$/i, '');

export const sameOrigin = (a: string, b: string) => URL.parse(a)?.origin === URL.parse(b)?.origin;

/** The same settings, with every address besides the deployment's own put through `change`. */
export function withAddresses(
  { monitoring, ...deployment }: Deployment,
  change: (address: string) => string | undefined,
): Deployment {
  const changed = <Fields extends object>(fields: Fields) =>
    Object.fromEntries(
      Object.entries(fields).map(([key, value]: [string, unknown]) => [
        key,
        /address$/i.test(key) && typeof value === 'string' ? change(value) : value,
      ]),
    ) as Fields;
  const services = Object.entries(monitoring.services).map(
    ([name, service]) => [name, changed(service)] as const,
  );
  return {
    ...deployment,
    monitoring: { ...changed(monitoring), services: Object.fromEntries(services) },
  };
}

/**
 * What was trusted for one origin, and the tunnels and stores that watched it, do not follow a
 * deployment to another. A certificate that is pinned for some other host stays that host's.
 */
export function leftBehind(formerAddress: string, edited: Deployment): Deployment {
  if (sameOrigin(formerAddress, edited.address)) return edited;
  const formerHost = new URL(formerAddress).hostname.replace(/^\[|\]$/g, '');
  const certificates = edited.trust.certificates.filter(({ host }) => host !== formerHost);
  return { ...withAddresses(edited, () => undefined), trust: { certificates, authorities: [] } };
}
