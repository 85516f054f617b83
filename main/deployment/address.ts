import type { Deployment } from '#contract/deployment';
import { refuse } from '#contract/problem';
import { withoutChatRoute } from '#contract/origin';
import { definePhrases } from '#contract/phrase';

const says = definePhrases('address', {
  notWeb: 'That is not a web address.',
  example: 'Give the deployment’s address, such as https://genie.example.org.',
  hasUser: 'The address holds a user name or a password.',
  leaveOut: 'Leave out everything up to the @; signing in is a step of its own.',
});

/** Where the paths of a deployment's own services start; what stands before is its address. */
const servicePath = /\/(api|api-docs(\.json)?|auth|grafana|v1)(\/|$)/i;
const localHost = /^(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/i;

export interface PastedAddress extends Pick<Deployment, 'address' | 'route'> {
  /** The realm's issuer, where the address was one of Keycloak's. */
  issuer?: string;
}

/** Reads an address in any form that people paste: a bare host, a page, an endpoint, a realm. */
export function parseAddress(pasted: string): PastedAddress {
  const { origin, path } = originAndPath(pasted);
  const direct = /\/v1\/chatqna$/i.exec(path);
  const realm = /^.*?\/realms\/[^/]+/.exec(path)?.[0];
  return {
    address: origin + path.slice(0, (direct ?? servicePath.exec(path))?.index),
    route: direct ? 'direct' : 'backend',
    issuer: realm && origin + realm,
  };
}

/** An address typed into the settings keeps its path, unless that is a chat route's own. */
export function plainAddress(typed: string) {
  const { origin, path } = originAndPath(typed);
  return withoutChatRoute(origin + path);
}

function originAndPath(pasted: string) {
  const text = pasted.trim().replace(/^["'<]|["'>]$/g, '');
  const scheme = text.includes('://') ? '' : localHost.test(text) ? 'http://' : 'https://';
  const url = /\s/.test(text) ? null : URL.parse(scheme + text);
  if (!url || !/^https?:$/.test(url.protocol)) {
    refuse('bad-address', says.notWeb, says.example);
  }
  if (url.username || url.password) {
    refuse('bad-address', says.hasUser, says.leaveOut);
  }
  return { origin: url.origin, path: url.pathname.replace(/\/{2,}/g, '/').replace(/\/$/, '') };
}
