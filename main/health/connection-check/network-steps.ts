import { z } from 'zod';
import { ProblemError, problemOf } from '#contract/problem';
import { counted } from '#contract/wording';
import { word } from '#contract/word';
import { requireSafeForTokens } from '../../auth/token-transport';
import type { Connection } from '../../deployment/connection';
import { passed, skipped, warning } from './finding';
import { visit } from './visit';

const dayMs = 86_400_000;
const expiryWarningDays = 14;

type Layer = 'address' | 'proxy' | 'certificate';

const layerByCode: Partial<Record<string, Layer>> = {
  'proxy-failed': 'proxy',
  'proxy-sign-in-needed': 'proxy',
  'certificate-refused': 'certificate',
  'tls-failed': 'certificate',
};

/** The one request that the address, the proxy and the certificate are all judged by. */
export async function makeContact(connection: Connection) {
  const { address, route, signIn } = connection.deployment;
  try {
    if (signIn) requireSafeForTokens(new URL(address));
    const reply = await (route === 'backend'
      ? visit(connection, `${address}/api/health`, z.object({ status: z.string() }))
      : visit(connection, `${address}/v1/health_check`, z.object({ 'Service Title': z.string() })));
    return { reply };
  } catch (error) {
    const problem = problemOf(error);
    return { failure: { problem, layer: layerByCode[problem.code] ?? 'address' } };
  }
}
export type Contact = Awaited<ReturnType<typeof makeContact>>;

function requireLayer({ failure }: Contact, layer: Layer) {
  if (failure?.layer === layer) throw new ProblemError(failure.problem);
}

export function checkAddress({ deployment }: Connection, contact: Contact) {
  requireLayer(contact, 'address');
  const { host } = new URL(deployment.address);
  return contact.failure?.layer === 'proxy'
    ? skipped(`${host} cannot be tried until the proxy lets the request through.`)
    : passed(`${host} answers.`);
}

export async function checkProxy(connection: Connection, contact: Contact) {
  const proxy = await connection.proxyFor(connection.deployment.address);
  const { failure } = contact;
  if (failure?.layer === 'proxy') {
    const { problem } = failure;
    const named = proxy ? ` The proxy is ${proxy}.` : '';
    throw new ProblemError({ ...problem, message: word(problem.message) + named });
  }
  return passed(proxy ? `Requests go through ${proxy}.` : 'None: requests go directly.');
}

export function checkCertificate(connection: Connection, contact: Contact) {
  requireLayer(contact, 'certificate');
  if (new URL(connection.deployment.address).protocol !== 'https:') {
    return skipped('The address is not encrypted, so it has no certificate.');
  }
  const certificate = connection.certificate();
  if (!certificate) return passed('Trusted.');
  const days = Math.floor((certificate.expiresAt - Date.now()) / dayMs);
  if (days >= expiryWarningDays) {
    return passed(`Trusted, from ${certificate.issuer}, for ${counted(days, 'more day')}.`);
  }
  const when = days < 1 ? 'within a day' : `in ${counted(days, 'day')}`;
  return warning(
    'certificate-expiring',
    `The certificate is trusted here, but ${days < 0 ? 'has expired' : `expires ${when}`}.`,
    'Ask the administrator to renew it: citizens’ browsers refuse an expired one.',
  );
}
