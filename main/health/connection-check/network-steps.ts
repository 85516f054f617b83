import { z } from 'zod';
import { ProblemError, problemOf } from '#contract/problem';
import { definePhrases, sentences } from '#contract/phrase';
import { requireSafeForTokens } from '../../auth/token-transport';
import type { Connection } from '../../deployment/connection';
import { passed, skipped, warning } from './step-outcome';
import { visit } from './visit';

const says = definePhrases('check-network', {
  proxyIs: 'The proxy is {proxy}.',
  trustedFor: 'Trusted, from {issuer}, for {days, number} more days.',
  expired: 'The certificate is trusted here, but has expired.',
  expires:
    'The certificate is trusted here, but expires {days, plural, =0 {within a day} one {in # day} other {in # days}}.',
  behindProxy: '{host} cannot be tried until the proxy lets the request through.',
  answers: '{host} answers.',
  throughProxy: 'Requests go through {proxy}.',
  noProxy: 'None: requests go directly.',
  plain: 'The address is not encrypted, so it has no certificate.',
  trusted: 'Trusted.',
  clientSent: 'Your client certificate, {subject}, was offered and not refused.',
  clientExpired: 'Your client certificate, {subject}, has expired.',
  clientExpires:
    'Your client certificate, {subject}, expires {days, plural, =0 {within a day} one {in # day} other {in # days}}.',
  renewClient: 'Ask the administrator for a new one, and import it in the deployment’s settings.',
  renew: 'Ask the administrator to renew it: citizens’ browsers refuse an expired one.',
});

const dayMs = 86_400_000;
const expiryWarningDays = 14;

type Layer = 'address' | 'proxy' | 'certificate';

const layerByCode: Partial<Record<string, Layer>> = {
  'proxy-failed': 'proxy',
  'proxy-sign-in-needed': 'proxy',
  'certificate-refused': 'certificate',
  'tls-failed': 'certificate',
  'client-certificate-needed': 'certificate',
  'client-certificate-refused': 'certificate',
  'client-certificate-missing': 'certificate',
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
    ? skipped(says.behindProxy({ host }))
    : passed(says.answers({ host }));
}

export async function checkProxy(connection: Connection, contact: Contact) {
  const proxy = await connection.proxyFor(connection.deployment.address);
  const { failure } = contact;
  if (failure?.layer === 'proxy') {
    const { problem } = failure;
    throw new ProblemError({
      ...problem,
      message: sentences(
        problem.message,
        proxy !== null && !problem.proxy && says.proxyIs({ proxy }),
      ),
    });
  }
  return passed(proxy ? says.throughProxy({ proxy }) : says.noProxy);
}

export function checkCertificate(connection: Connection, contact: Contact) {
  requireLayer(contact, 'certificate');
  if (new URL(connection.deployment.address).protocol !== 'https:') {
    return skipped(says.plain);
  }
  const server = checkServerCertificate(connection);
  const { client } = connection.deployment.trust;
  if (!client || !('detail' in server)) return server;
  const { subject } = client;
  const days = daysLeft(client);
  if (days >= expiryWarningDays) {
    return passed(sentences(server.detail, says.clientSent({ subject })));
  }
  return warning(
    'client-certificate-expiring',
    days < 0 ? says.clientExpired({ subject }) : says.clientExpires({ subject, days }),
    says.renewClient,
  );
}

const daysLeft = ({ expiresAt }: { expiresAt: number }) =>
  Math.floor((expiresAt - Date.now()) / dayMs);

function checkServerCertificate(connection: Connection) {
  const certificate = connection.certificate();
  if (!certificate) return passed(says.trusted);
  const days = daysLeft(certificate);
  if (days >= expiryWarningDays) {
    return passed(says.trustedFor({ issuer: certificate.issuer, days }));
  }
  return warning(
    'certificate-expiring',
    days < 0 ? says.expired : says.expires({ days }),
    says.renew,
  );
}
